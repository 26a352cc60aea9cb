about: A key whose value is null leaves its placeholder empty.
agent: instruction_placeholders
state: { shop: Hartley, branch: null, cost: "4", size: large }
queries: [One label]
model: [Printed.]
expect:
  requests: [{ instruction: { $contains: for Hartley. Keep } }]
