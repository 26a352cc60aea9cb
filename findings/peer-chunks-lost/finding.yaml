title: adk-python saves only the last piece of an artifact that an A2A peer streams
status: bug
basis: The session loses most of the peer's answer, as the case `task-states/peer-streams-chunks` shows.
harm: high
topics: [a2a, streaming]
reason: It passes the earlier pieces on as partial events, which no session keeps, and takes the last for the whole answer. adk-js joins them.
workaround: Have the peer end with one update that holds the whole text, sets `lastChunk` and does not append.
where:
  py: a2a/agent/_remote_a2a_agent.py
  js: a2a/a2a_remote_agent_run_processor.js
versions: [py@2.17.1, js@2.0.0]
