about: A rejected tool never runs.
agent: gated_tools
via: server
queries: [Close account 7, { reject: close_account }]
model: [{ call: close_account, args: { account: "7" } }, It stays open.]
expect:
  results: [{ response: { error: { $contains: rejected } } }]
  state: { closed_7: { $absent: true } }
