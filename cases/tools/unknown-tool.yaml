about: The model calls a tool that the agent does not have.
agent: function_tools
scripted: true
queries: [Sweep the floor]
model: [{ call: sweep_floor }, I cannot sweep.]
expect:
  calls: [sweep_floor]
  errors: [{ message: { $contains: sweep_floor } }]
