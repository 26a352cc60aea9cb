about: A placeholder whose key is not in the state fails the turn before the model is called.
agent: instruction_placeholders
via: server
state: { cost: "4", size: large }
queries: [One label]
expect:
  errors: { $contains: { message: { $contains: "Context variable not found: `shop`" } } }
  requests: []
