about: After a hand-off between siblings, the approval reaches the sub-agent that asked.
agent: gate_in_sub_agent
sample: multi_agent/sub_agents
via: server
queries: [Open box 4, { approve: open_box }]
model: [{ transfer: clerk }, { transfer: keeper }, { call: open_box, args: { box: 4 } }, It is open.]
expect:
  transfers: [clerk, keeper]
  turns:
    1: { confirmations: [open_box], state: { opened: { $absent: true } } }
    2: { authors: [keeper], state: { opened: [4] } }
