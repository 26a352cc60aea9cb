about: The node after an answered one stays on its branch.
agent: questions
via: server
queries:
  - aside
  - { answer: adk_request_input, args: { interruptId: cloth }, with: { result: tweed } }
expect:
  events: { $contains: { output: { noted: tweed }, branch: ask_cloth@1 } }
