about: A job reports progress, its agent transfers, and then the job ends.
agent: job_then_transfer
via: server
queries:
  - Hello.
  - answer: tool_2
    with:
      status: halfway
  - answer: tool_2
    with:
      status: done
model:
  - turn: 1
    when: Act as agent_1.
    call: tool_2
  - turn: 1
    when: Act as agent_1.
    text: Begun.
  - turn: 2
    when: Act as agent_1.
    transfer: agent_3
  - turn: 2
    when: Act as agent_3.
    text: Taken over.
  - turn: 3
    when: Act as agent_3.
    text: From the target.
  - turn: 3
    when: Act as agent_1.
    text: From the agent that asked.
expect:
  outcome: completed
