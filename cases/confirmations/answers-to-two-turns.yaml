about: One message answers a call of the first turn and one of the second.
agent: answers_to_two_turns
via: server
queries:
  - Hello.
  - Go on.
  - - answer: tool_2
      with:
        status: done
    - approve: tool_3
model:
  - turn: 1
    call: tool_3
  - turn: 2
    call: tool_2
  - turn: 3
    text: One more answer.
expect:
  outcome: completed
  confirmations: { $count: 1 }
