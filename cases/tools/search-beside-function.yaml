about: Built-in search is wrapped as an agent, so that it can stand beside a function tool.
agent: search_beside_function
sample: tools/built_in_multi_tools
queries: [Where is Emma?]
model: [{ call: shelf_of, args: { title: Emma } }, On shelf 4.]
expect:
  outcome: completed
  requests: [{ tools: [shelf_of, google_search_agent] }, {}]
