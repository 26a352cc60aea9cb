title: adk-js refuses the answer to a confirmation that a tool requested from inside its body
status: bug
reason: On resuming, adk-js checks that the tool declares a gate and throws `IntentMismatchError` when it does not. The server answers 500, and a tool that calls `requestConfirmation` can be neither approved nor rejected.
link: https://github.com/google/adk-js/issues/808
where:
  py: flows/llm_flows/tools/_confirmation.py
  js: agents/processors/request_confirmation_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
