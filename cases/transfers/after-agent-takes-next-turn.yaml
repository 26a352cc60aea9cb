about: The agent that was transferred to keeps the conversation, although its parent has an after-agent callback.
agent: after_agent_with_transfer
queries: [What does a ladder cost?, And two?]
model: [{ transfer: sales }, Forty euros., Eighty.]
expect:
  turns:
    2: { authors: [sales] }
