title: Without history, adk-js leaves the user's request out once a long-running call is answered
status: undecided
harm: medium
topics: [long-running, prompts]
reason: With `include_contents` set to `none`, adk-python goes back from an answer to the message that led to the call. adk-js takes the answer for the start of the turn and goes back only to the call, so the model gets a result without the question.
workaround: Keep the request in state and name that key in the instruction, or leave `includeContents` at its default.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
