about: One message answers long-running calls that the model made in different replies.
agent: pausing_tools
via: server
queries:
  - Scan pages 3 and 4
  - - { answer: order_scan, args: { page: 3 }, with: { status: third ready } }
    - { answer: order_scan, args: { page: 4 }, with: { status: fourth ready } }
model:
  - { call: order_scan, args: { page: 3 } }
  - { call: order_scan, args: { page: 4 } }
  - Both are queued.
  - Both are ready.
expect:
  outcome: completed
