about: A placeholder after a dollar sign needs no key in the state, and nor does an optional one.
agent: instruction_placeholders
via: [run, server]
state: { shop: Hartley }
queries: [One label]
model: [Printed.]
expect:
  outcome: completed
  requests: [{ instruction: { $contains: "for Hartley. Keep ${cost}" } }]
