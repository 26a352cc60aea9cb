title: adk-js sends the model a call that still waits, for a confirmation or for a node, without any response
status: bug
basis: adk-js sends a request that Gemini refuses, as the `valid-request` check of `confirmations/two-in-two-turns` shows.
harm: high
topics: [confirmations, prompts]
reason: When a reply makes two gated calls and the user decides on one, the next request holds both calls and one response. Gemini refuses such a request with 400. adk-python answers the other call with the placeholder that it saved at the pause, which adk-js never saves.
workaround: Have the client answer all pending confirmations in one message.
where:
  py: flows/llm_flows/core/_function_call_postprocessor.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
