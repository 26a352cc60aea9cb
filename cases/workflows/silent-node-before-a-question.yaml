about: A node that only writes state comes before a question, which is then answered.
agent: silent_node_before_a_question
via: server
queries:
  - Hello.
  - answer: adk_request_input
    with:
      result: Oak
expect:
  outcome: completed
