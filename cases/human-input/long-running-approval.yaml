about: A person's decision arrives later, as the response to a long-running call.
sample: hitl/human_in_loop
agent: pausing_tools
via: server
queries: [Scan page 3, { answer: order_scan, with: { status: approved } }]
model: [{ call: order_scan, args: { page: 3 } }, It awaits approval., The scan is approved.]
expect:
  turns:
    2: { requests: [{ history: { $contains: { result: { status: approved } } } }], finalText: The scan is approved. }
