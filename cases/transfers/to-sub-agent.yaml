about: The root hands over to a sub-agent, which also takes the next turn.
agent: sub_agent_transfers
queries: [My invoice is wrong, Thanks]
model: [{ transfer: billing }, I have corrected it., You are welcome.]
expect:
  transfers: [billing]
  turns:
    2: { authors: [billing] }
