about: An after-agent hook also runs for the agent of an agent tool.
agent: around_an_agent_tool
via: server
queries:
  - Hello.
model:
  - when: Act as agent_1.
    call: agent_2
    args:
      request: Kim Lee
  - when: Act as agent_1.
    text: Answer 76.
  - when: Act as agent_2.
    text: Answer 15.
expect:
  results: [{ response: { result: From afterAgent. } }]
