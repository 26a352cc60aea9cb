about: A long-running call takes its answer after a hand-over from the candidate.
agent: pausing_tools
via: server
store: postgres
queries: [Scan page 3, { handoverFrom: candidate }, { answer: order_scan, with: { status: approved } }]
model: [{ call: order_scan, args: { page: 3 } }, It awaits approval., The scan is approved.]
expect:
  turns:
    2:
      requests: [{ history: { $contains: { result: { status: approved } } } }]
