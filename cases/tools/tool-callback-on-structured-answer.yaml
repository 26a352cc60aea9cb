about: A before-tool callback also sees the call of set_model_response.
agent: output_schema_with_callback
queries: [Did it rain?]
model: [{ call: set_model_response, args: { mm: 4 } }]
expect:
  state: { last_tool: set_model_response }
