about: A tool takes a nested object with an optional field, and a union of objects.
agent: object_arguments
sample: tools/pydantic_argument
queries: [Check my beagle in]
model: [{ call: check_in, args: { owner: { name: Kim }, pet: { breed: beagle } } }, Checked in.]
expect:
  results: [{ response: { owner: Kim, phone: null, wing: dogs } }]
