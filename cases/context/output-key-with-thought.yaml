about: An agent with an output key thinks before it answers, and only the answer belongs in the state.
agent: output_key_with_tool
queries: [Close the meeting]
model: [{ parts: [{ text: "Nobody objected. ", thought: true }], text: Carried. }]
expect:
  state: { minutes: Carried. }
