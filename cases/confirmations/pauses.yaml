about: A gated tool asks for confirmation and does not run.
agent: gated_tools
queries: [Close account 7]
model: [{ call: close_account, args: { account: "7" } }]
expect:
  confirmations: [{ tool: close_account, args: { account: "7" } }]
  state: { closed_7: { $absent: true } }
