about: An answer that breaks the output schema does not reach the output key.
agent: typed_output_key
via: server
queries: [How fast?]
model: ['{"knots":"many"}']
expect:
  outcome: failed
