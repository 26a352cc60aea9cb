title: An agent's A2A application runs it with streaming in adk-js, and without in adk-python
status: undecided
harm: medium
topics: [library, a2a, streaming]
reason: "`toA2a` always sets the streaming mode SSE, even for a client that does not stream, so callbacks and plugins see partial responses. `to_a2a` leaves the default."
workaround: Mount an `A2AAgentExecutor` with a run configuration of your own.
where:
  py: a2a/utils/agent_to_a2a.py
  js: a2a/agent_to_a2a.js
versions: [py@2.17.1, js@2.0.0]
