about: A second answer to a question that is settled runs nothing.
agent: questions
via: server
queries:
  - series
  - { answer: adk_request_input, args: { interruptId: first }, with: { result: 1 } }
  - { answer: adk_request_input, args: { interruptId: first }, with: { result: 2 } }
expect:
  turns: { 3: { outcome: completed, calls: [], outputs: [] } }
