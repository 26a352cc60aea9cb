about: An agent node after a join is shown the outputs of all branches.
agent: join_into_agent_node
queries: [Tonight?]
model: [A gale on the ebb.]
expect:
  requests: [{ history: [{ text: { $all: [{ $contains: gale }, { $contains: ebb }] } }] }]
