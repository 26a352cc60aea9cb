about: In a resumable app, an agent is answered whose parent has a before-agent callback.
agent: resumed_under_a_callback
via: server
queries:
  - Hello.
  - answer: tool_3
    with:
      status: done
model:
  - turn: 1
    call: tool_3
  - turn: 2
    text: Done.
expect:
  outcome: completed
