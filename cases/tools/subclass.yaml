about: A tool that is a subclass declares itself, and runs without asking for confirmation.
agent: hand_written_tool
queries: [Roll]
model: [{ call: roll, args: { sides: 6 } }, A six.]
expect:
  results: [{ response: { rolled: 6, by: croupier } }]
  confirmations: []
