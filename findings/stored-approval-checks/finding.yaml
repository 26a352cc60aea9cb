title: adk-js is stricter about the stored events that an approval rests on
status: intended
basis: google/adk-js#771 added the checks, to bind an approval to one call of the same agent.
harm: medium
topics: [confirmations, security, library]
reason: It shows in a history that the application wrote. adk-js throws when the request is the user's, or when the call or the tool's own request is another agent's, and it ignores a request on another branch or whose call already has a result. adk-python passes over the user's request and another agent's call, and runs the tool in the other three.
link: https://github.com/google/adk-js/pull/771
where:
  py: flows/llm_flows/tools/_confirmation.py
  js: agents/processors/request_confirmation_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
