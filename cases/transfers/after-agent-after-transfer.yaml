about: The after-agent callback of an agent that has transferred still runs.
agent: after_agent_with_transfer
queries: [What does a ladder cost?]
model: [{ transfer: sales }, Forty euros.]
expect:
  finalText: Forty euros.
  state: { logged: true }
