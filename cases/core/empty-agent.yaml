about: An agent without instruction or tools sends only the framework's defaults.
agent: empty_agent
sample: core/empty_agent
queries: [Hello]
model: [Hello.]
expect:
  requests: [{ agent: blank, instruction: "", tools: [], config: { $exactly: {} } }]
