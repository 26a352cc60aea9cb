about: Once the sub-agent has answered a streamed turn, the agent that handed over says no more.
agent: sub_agent_transfers
via: [server, a2a]
streaming: true
queries: [My invoice is wrong]
model: [{ transfer: billing }, I have corrected it., "Anything else?"]
expect:
  transfers: [billing]
  requests: { $count: 2 }
