about: An after-model callback replaces each streamed piece of an agent node's answer.
agent: node_answer_replaced
via: server
streaming: true
queries:
  - Hello.
model:
  - Answer 32.
expect:
  outputs: [From afterModel.]
