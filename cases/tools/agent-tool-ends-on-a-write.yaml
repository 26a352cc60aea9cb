about: An agent tool returns its agent's answer, also when a callback writes state after it.
agent: agent_tool_with_callback
queries: [When do we leave?]
model: [{ call: tidesman, args: { request: High water } }, At noon., We leave soon.]
expect:
  state: { consulted: true }
