about: An example's call shows the model what an argument that is an object holds.
agent: example_with_object
queries: [Send it to Rye]
model: [Sent.]
expect:
  requests: [{ instruction: { $contains: town } }]
