about: A policy lets one call run, and answers another in the tool's place.
agent: tool_policy
via: server
queries: [Open it]
model: [{ call: open_sluice, args: { turns: 1 } }, { call: open_sluice, args: { turns: 12 } }, One turn only.]
expect:
  results: [{ response: { opened: 1 } }, { response: { error: { $contains: It would flood. } } }]
