about: An agent node has a sub-agent to transfer to.
agent: node_with_sub_agents
via: server
queries:
  - Hello.
model:
  - Answer 5.
expect:
  requests: [{ tools: [transfer_to_agent] }]
