about: Two long-running calls of one reply are answered in later turns, and the model sees each answer beside its call.
agent: pausing_tools
via: server
queries:
  - Scan pages 3 and 4
  - { answer: order_scan, args: { page: 4 }, with: { status: fourth ready } }
  - { answer: order_scan, args: { page: 3 }, with: { status: third ready } }
  - Thanks
model:
  - calls: [{ call: order_scan, args: { page: 3 } }, { call: order_scan, args: { page: 4 } }]
  - Both are queued.
  - One is ready.
  - Both are ready.
  - You are welcome.
expect:
  turns:
    4:
      requests:
        - history:
            {
              $all:
                [
                  { $contains: { result: { status: third ready } } },
                  { $contains: { result: { status: fourth ready } } },
                ],
            }
