about: A plugin's after-agent hook runs when the agent has answered.
agent: plugin_after_agent
via: server
queries: [The yard is full of leaves]
model: [Swept.]
expect:
  state: { clocked_out: true }
