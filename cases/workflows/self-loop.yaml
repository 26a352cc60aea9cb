about: A node routes to itself until a counter runs out.
agent: self_loop
sample: workflows/loop_self
state: { left: 3 }
queries: [Go]
expect:
  routes: [again, again, go]
  outputs: [2, 1, 0, lift-off]
