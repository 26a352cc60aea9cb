about: A tool asks for confirmation from inside its body, and runs once approved.
agent: gated_tools
sample: hitl/tool_confirmation
via: server
queries: [Raise my limit to 900, { approve: raise_limit }]
model: [{ call: raise_limit, args: { limit: 900 } }, { turn: 1, text: Please confirm. }, { turn: 2, text: Raised. }]
expect:
  outcome: completed
  turns:
    1: { confirmations: [{ hint: "Allow the higher limit?" }], state: { limit: { $absent: true } } }
    2: { state: { limit: 900 } }
