about: A plugin counts its agent and model hooks around a tool that returns nothing.
agent: plugin_hooks
sample: plugins/plugin_basic
via: server
queries: [Stamp this]
model: [{ call: stamp }, Stamped.]
expect:
  state: { agent_hooks: 1, model_hooks: 2 }
