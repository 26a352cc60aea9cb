about: A plugin lets the model recover from calling a tool that does not exist.
agent: reflect_and_retry
sample: plugins/plugin_reflect_tool_retry/hallucinating_func_name
via: server
scripted: true
queries: [Tighten it]
model: [{ call: screw }, { call: tighten, args: { turns: 2 } }, Done.]
expect:
  results: [{ name: screw, response: { retry_count: 1 } }, tighten]
