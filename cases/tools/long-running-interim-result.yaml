about: A long-running call is marked as such, and its interim result reaches the model.
sample: tools/long_running_functions
agent: pausing_tools
queries: [Scan page 3]
model: [{ call: order_scan, args: { page: 3 } }, It is queued.]
expect:
  calls: [{ name: order_scan, longRunning: true }]
  results: [{ response: { status: queued } }]
