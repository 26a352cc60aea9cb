about: An App's plugins also run under `adk run --replay`.
agent: plugin_hooks
queries: [Hello]
model: [Hello.]
expect:
  state: { model_hooks: 1 }
