about: A lone agent with both transfer options off is offered no transfer tool.
agent: transfers_disallowed
queries: [Who are you?]
model: [Nobody much.]
expect:
  transfers: []
  requests: [{ tools: [] }]
