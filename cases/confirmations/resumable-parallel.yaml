about: In a resumable app, the user approves a concurrent agent's call.
agent: resumable_parallel
via: server
queries:
  - Hello.
  - approve: tool_4
model:
  - turn: 1
    when: Act as agent_2.
    text: Answer 32.
  - turn: 1
    when: Act as agent_3.
    call: tool_4
  - turn: 2
    when: Act as agent_3.
    text: Answer 32.
expect:
  confirmations: { $count: 1 }
