about: An agent tool with an output schema answers in plain words.
agent: agent_tool_breaks_its_schema
via: server
queries:
  - Hello.
model:
  - when: Act as agent_1.
    call: agent_2
    args:
      request: Go
  - when: Act as agent_2.
    text: No idea.
  - when: Act as agent_1.
    text: One more answer.
expect:
  outcome: completed
