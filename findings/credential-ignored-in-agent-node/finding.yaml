title: adk-js does not run a tool again when its credential arrives, inside a workflow's agent node
status: bug
basis: adk-js asks for a credential and then ignores the answer, as the case `auth/key-for-an-agent-node` shows.
harm: high
topics: [auth, workflows]
reason: It saves the node's input again after the answer, so the answer is no longer the user's last message. The model is asked with the tool's interim result, and the call is never finished.
workaround: Ask for the credential with the `authConfig` of a function node.
where:
  py: auth/auth_preprocessor.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
