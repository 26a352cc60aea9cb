about: A tool of a task node transfers to a sub-agent.
agent: task_hands_over
via: server
queries:
  - Hello.
model:
  - when: Act as agent_2.
    call: tool_3
  - when: Act as agent_4.
    text: Taken over.
expect:
  outcome: completed
