about: The model leaves out a required argument, and is told so.
agent: cafe
scripted: true
queries: [Anything]
model: [{ call: brew }, Which drink?]
expect:
  errors: [{ tool: brew, message: { $contains: drink } }]
