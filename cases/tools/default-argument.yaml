about: Of two calls in one reply, one leaves out an argument that has a default and the other returns a number.
agent: cafe
sample: tools/function_tools
queries: [A tea and the bill]
model:
  - calls: [{ call: brew, args: { drink: tea } }, { call: price, args: { drink: tea } }]
  - That is 1.50.
expect:
  results: [{ response: { cups: 1 } }, { response: { result: 150 } }]
