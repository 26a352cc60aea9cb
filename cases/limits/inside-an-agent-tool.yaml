about: The limit of model calls also holds for the run inside an agent tool.
agent: call_budget_in_tool
via: server
queries: [Is anyone in?]
model:
  - { call: porter, args: { request: Who is in? } }
  - { call: ring }
  - { call: ring }
  - Nobody answers.
  - Nobody is in.
expect:
  outcome: failed
  requests: { $count: 3 }
