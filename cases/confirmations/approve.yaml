about: A gated tool does not run before approval, and then runs once with its original arguments.
agent: gated_tools
sample: hitl/tool_confirmation
via: server
queries: [Close account 7, { approve: close_account }]
model: [{ call: close_account, args: { account: "7" } }, Closed.]
expect:
  turns:
    1: { confirmations: [close_account], results: [], state: { closed_7: { $absent: true } } }
    2: { results: [{ response: { closed: "7" } }], state: { closed_7: 1 }, finalText: Closed. }
