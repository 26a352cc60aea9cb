title: adk-js keeps the user's answer to the built-in input tool from the model
status: bug
basis: The doc comment of `requestInputTool` says that it waits for the user's input, and the model that called it never gets that input.
harm: high
topics: [human-input, long-running, tools]
reason: adk-js filters every `adk_request_input` call and response out of the history, also when the model made the call. The model is asked again as if it had never put its question.
workaround: Ask through a `LongRunningFunctionTool` of your own that has another name and returns nothing.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
