title: A model reply without candidates is an error event in adk-js, and an empty event in adk-python
status: intended
basis: A comment in adk-python's `LlmResponse.create` says that some backends end a turn without candidates, and that this counts as a success.
harm: medium
topics: [models, errors]
reason: When the reply has no prompt feedback either, adk-python logs a warning and ends the turn as a success without an answer. adk-js reports `UNKNOWN_ERROR`.
workaround: Have the client treat a turn that ends without content as a failure.
where:
  py: models/llm_response.py
  js: models/llm_response.js
versions: [py@2.17.1, js@2.0.0]
