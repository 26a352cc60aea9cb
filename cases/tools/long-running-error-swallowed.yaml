about: A long-running tool is called without a required argument, and the model is shown the error.
agent: pausing_tools
queries: [Scan a page]
model: [{ call: order_scan }, Which page?]
expect:
  errors: [{ tool: order_scan }]
  finalText: Which page?
