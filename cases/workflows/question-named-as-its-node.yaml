about: A node that uses its own name as its question's id keeps that name.
agent: question_named_as_its_node
via: server
queries:
  - Hello.
expect:
  calls: [adk_request_input]
