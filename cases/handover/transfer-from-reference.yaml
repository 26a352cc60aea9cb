about: The sub-agent that was transferred to takes the next turn after a hand-over from the reference.
agent: sub_agent_transfers
via: [server, run]
store: postgres
queries: [My invoice is wrong, { handoverFrom: reference }, Thanks]
model: [{ transfer: billing }, I have corrected it., You are welcome.]
expect:
  turns:
    2:
      authors: [billing]
