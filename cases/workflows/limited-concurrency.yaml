about: A workflow with a concurrency of one runs its branches one after the other, and still joins them.
agent: limited_concurrency
queries: [Cross]
expect:
  outputs: [1, 1, { cart: 1, herd: 1 }]
