about: A toolset offers only the tools that its filter names, or that its predicate accepts for this session.
agent: filtered_toolsets
state: { lent: rake }
queries: [Clear the lawn]
model: [{ call: rake }, Cleared.]
expect:
  requests: [{ tools: [drill, rake] }, { tools: [drill, rake] }]
  results: [{ name: rake, response: { done: true } }]
