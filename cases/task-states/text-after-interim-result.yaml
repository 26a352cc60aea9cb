about: A task still waits for a long-running call that has given an interim result, and turns text away.
agent: pausing_tools
via: a2a
a2aExecutor: new
queries: [Scan page 3, Hello?]
model: [{ call: order_scan, args: { page: 3 } }, It is queued., Hello.]
expect:
  taskStates: [input-required, input-required]
