about: The agent inside an agent tool pauses on a long-running call, and the caller is told that it cannot go on.
agent: pause_in_agent_tool
queries: [May I keep a cat?]
model:
  - { call: caretaker, args: { request: A cat } }
  - { when: Get permission, call: ask_owner }
  - I could not find out.
expect:
  results: [{ name: caretaker, response: { result: { $contains: Error } } }]
