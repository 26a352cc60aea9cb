about: A tool asks for confirmation from inside its body, and learns that it was refused.
agent: gated_tools
sample: hitl/human_tool_confirmation
via: server
queries: [Raise my limit to 900, { reject: raise_limit }]
model: [{ call: raise_limit, args: { limit: 900 } }, { turn: 1, text: Please confirm. }, { turn: 2, text: Not raised. }]
expect:
  outcome: completed
  state: { limit: { $absent: true } }
  turns:
    2: { results: [{ response: { status: refused } }] }
