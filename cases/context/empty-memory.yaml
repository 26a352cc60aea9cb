about: The memory tools run against an empty store.
agent: memory_tools
sample: context_management/memory
queries: [What did I eat?]
model: [{ call: load_memory, args: { query: meals } }, I do not recall.]
expect:
  results: [{ name: load_memory, response: { $contains: [] } }]
