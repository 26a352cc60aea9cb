about: A provider picks examples for the user's message, and their calls and results are written into the instruction.
agent: example_provider
queries: [a letter]
model: [Light.]
expect:
  requests:
    - instruction: { $all: [{ $contains: "weigh(item='a letter', times=2)" }, { $contains: grams }] }
