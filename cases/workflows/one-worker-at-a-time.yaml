about: With a limit of one worker no items overlap. An empty list gives an empty list, and a lone value a list of one.
agent: one_at_a_time
queries: ['["bun", "tart"]', "[]", '"loaf"']
expect:
  turns:
    1: { outputs: [[bun, tart], bun, tart, [bun, tart]] }
    2: { outputs: [[], []] }
    3: { outputs: [loaf, loaf, [loaf]] }
