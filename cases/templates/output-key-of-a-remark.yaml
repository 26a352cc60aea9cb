about: A template reads an output key after its agent has only remarked and transferred.
agent: output_key_of_a_remark
via: server
state:
  user:tier: gold
queries:
  - Hello.
model:
  - when: Act as agent_1.
    transfer: agent_2
  - when: Act as agent_1.
    text: Answer 90.
  - when: Act as agent_2.
    text: One moment.
    transfer: agent_1
expect:
  transfers: [agent_2, agent_1]
