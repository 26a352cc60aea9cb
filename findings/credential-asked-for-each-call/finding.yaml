title: Calls of one reply that need the same credential ask for it once in adk-python, and once each in adk-js
status: undecided
harm: medium
topics: [auth]
reason: adk-python merges requests by their credential key, and runs all of those calls again on the one answer. adk-js runs only the call whose request is answered.
workaround: Have the client answer every request for a credential.
where:
  py: flows/llm_flows/tools/_functions.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
