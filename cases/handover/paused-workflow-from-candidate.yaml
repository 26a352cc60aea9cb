about: A paused workflow goes on with the answer after a hand-over from the candidate.
agent: dynamic_child_pause
via: server
store: postgres
queries: [Let me in, { handoverFrom: candidate }, { answer: adk_request_input, with: { word: swordfish } }]
expect:
  turns:
    2:
      outputs: { $contains: passed with swordfish }
