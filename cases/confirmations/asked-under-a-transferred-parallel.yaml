about: In a resumable app, the root transfers to a parallel agent whose branch asks for an approval.
agent: asked_under_a_transferred_parallel
via: server
queries:
  - Hello.
  - approve: tool_4
model:
  - turn: 1
    when: Act as agent_1.
    transfer: parallel_2
  - turn: 1
    when: Act as agent_3.
    call: tool_4
  - turn: 2
    when: Act as agent_3.
    text: Answer 32.
expect:
  outcome: completed
