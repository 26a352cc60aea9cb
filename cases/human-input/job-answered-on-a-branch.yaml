about: The user answers a long-running call that one branch of a parallel agent made.
agent: job_answered_on_a_branch
via: server
expect:
  outcome: completed
queries:
  - Hello.
  - answer: tool_10
    with:
      status: done
model:
  - turn: 1
    when: Act as agent_7.
    text: Answer 2.
  - turn: 1
    when: Act as agent_9.
    call: tool_10
  - turn: 1
    when: Act as agent_9.
    text: Answer 90.
  - turn: 2
    when: Act as agent_9.
    text: Answer 32.
