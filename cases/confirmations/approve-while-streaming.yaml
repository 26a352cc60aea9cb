about: A gate pauses and resumes over /run_sse, and the answer arrives in pieces.
agent: gated_tools
via: server
streaming: true
queries: [Close account 7, { approve: close_account }]
model: [{ call: close_account, args: { account: "7" } }, { chunks: ["It is ", closed.] }]
expect:
  turns:
    1: { state: { closed_7: { $absent: true } } }
    2: { state: { closed_7: 1 }, partials: ["It is ", closed.], finalText: It is closed. }
