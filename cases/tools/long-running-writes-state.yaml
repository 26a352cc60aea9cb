about: A long-running tool writes state and returns nothing.
agent: pausing_tools
queries: [Ask about the seal]
model: [{ call: ask_archivist, args: { question: Whose seal is it } }]
expect:
  calls: [{ longRunning: true }]
  state: { question: Whose seal is it }
