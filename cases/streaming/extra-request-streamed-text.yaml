about: A long-running call that returns nothing ends a streamed turn, and the client is sent no text after it.
agent: long_call_without_history
via: server
streaming: true
queries: [My dog is tired]
model: [{ call: send_to_lab }, { chunks: ["Still ", waiting.] }]
expect:
  calls: [{ name: send_to_lab, longRunning: true }]
  texts: []
