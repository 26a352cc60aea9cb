about: An agent that has tools gives a structured answer through set_model_response.
agent: output_schema_with_tools
sample: tools/output_schema_with_tools
queries: [What is it worth?]
model: [{ call: weigh }, { call: set_model_response, args: { euros: 240 } }]
expect:
  state: { valuation: { euros: 240 } }
