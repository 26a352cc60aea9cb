title: A confirmation pause is saved with a placeholder result in adk-python, and as a user-role request alone in adk-js
status: undecided
harm: medium
topics: [confirmations, sessions]
reason: adk-python saves the request with the role `model`, and a response that carries the pause's actions. adk-js saves only the request, with the role `user`. Code that finds pending confirmations by role, or by the response, misses them on the other runtime.
workaround: Find pending confirmations by the call named `adk_request_confirmation`, whatever the event's role.
where:
  py: flows/llm_flows/tools/_functions.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
