about: A plugin feeds a tool's failure back to the model for another try.
agent: reflect_and_retry
sample: plugins/plugin_reflect_tool_retry/basic
via: server
scripted: true
queries: [Tighten it]
model: [{ call: tighten, args: { turns: 9 } }, { call: tighten, args: { turns: 2 } }, Done.]
expect:
  results: [{ response: { retry_count: 1 } }, { response: { tight: true } }]
