about: A client approves a gated tool on the task that asked for it.
agent: gated_tools
via: a2a
a2aExecutor: [legacy, new]
queries: [Close account 7, { approve: close_account }]
model: [{ call: close_account, args: { account: "7" } }, Noted.]
expect:
  taskStates: [input-required, completed]
  turns:
    1: { state: { closed_7: { $absent: true } } }
