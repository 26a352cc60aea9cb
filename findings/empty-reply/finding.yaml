title: A model reply without candidates is an error event in adk-js, and an empty event in adk-python
status: bug
harm: medium
topics: [models, errors]
reason: On adk-python the turn ends with no answer and no sign of failure, so a client cannot tell the user what happened. adk-js reports `UNKNOWN_ERROR`.
workaround: Have the client treat a turn that ends without content as a failure.
where:
  py: models/llm_response.py
  js: models/llm_response.js
versions: [py@2.17.1, js@2.0.0]
