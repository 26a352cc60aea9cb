title: adk-js forgets the context of an A2A peer that answers with a message
status: bug
basis: "`toMissingRemoteSessionParts` is documented to leave out only what the peer has seen, but the peer's new context has seen none of it."
harm: high
topics: [a2a, sessions]
reason: adk-js notes a context only together with a task. After a plain message, the next request names no context and holds only the new words, so the peer has lost the conversation. adk-python sends the context back.
workaround: Keep the `contextId` in `afterRequestCallbacks`, and set it in `beforeRequestCallbacks`.
where:
  py: a2a/agent/_remote_a2a_agent.py
  js: a2a/a2a_remote_agent_run_processor.js
versions: [py@2.17.1, js@2.0.0]
