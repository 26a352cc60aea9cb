about: The model remarks on its call to set_model_response.
agent: remark_beside_structured_answer
via: server
queries:
  - Hello.
model:
  - text: One moment.
    call: set_model_response
    args:
      grade: 5
      remark: Kim Lee
expect:
  requests: { $count: 1 }
