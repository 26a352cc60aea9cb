about: Code starts one branch for each word of the input, and adds up their results.
agent: dynamic_branches
sample: workflows/dynamic_fan_out_fan_in
queries: [rose thyme clover]
expect:
  outputs: { $anyOrder: [4, 5, 6, 15] }
