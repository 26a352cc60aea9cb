about: A fan-out inside a branch gives each of its nodes a branch of its own.
agent: fan_out_twice
queries: [Tidy up]
expect:
  events: { $contains: { branch: kitchen@1.wash@1 } }
