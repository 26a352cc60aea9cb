about: A before-agent hook answers in the place of an agent node.
agent: answer_in_place_of_a_node
via: server
queries:
  - Hello.
model:
  - { text: Asked once more. }
expect:
  finalText: From beforeAgent.
