title: An approval given as the text "true" runs the tool in adk-python, and rejects it in adk-js
status: intended
basis: The review of google/adk-js#771 chose to accept nothing but the boolean `true`.
harm: high
topics: [confirmations, security]
reason: adk-js accepts only the boolean, so that a malformed answer cannot open a gate. adk-python coerces the text. A client that posts form values as text approves on one runtime and refuses on the other.
workaround: Have the client send `confirmed` as a JSON boolean.
link: https://github.com/google/adk-js/pull/771
where:
  py: tools/tool_confirmation.py
  js: agents/processors/request_confirmation_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
