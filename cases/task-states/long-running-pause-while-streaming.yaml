about: A long-running call without a result pauses a streamed turn.
agent: pausing_tools
via: server
streaming: true
queries: [Ask about the seal]
model: [{ call: ask_archivist, args: { question: Whose seal is it } }, Please wait.]
expect:
  calls: [{ name: ask_archivist, longRunning: true }]
  requests: { $count: 1 }
