about: A tool of a served agent asks for a credential.
agent: pausing_tools
via: a2a
a2aExecutor: [legacy, new]
queries: [Show me the deed]
model: [{ call: read_deed }, Please wait.]
expect:
  taskStates: [auth-required]
  tasks: [{ message: { $contains: { name: adk_request_credential } } }]
