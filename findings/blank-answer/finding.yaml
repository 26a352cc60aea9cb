title: An answer of only white space or thoughts is an error in adk-python, and an answer in adk-js
status: intended
basis: The docstring of adk-python's `apply_empty_response_policy` explains why such a reply is made an error.
harm: medium
topics: [models, errors]
reason: adk-python marks it `MODEL_RETURNED_NO_CONTENT`. On adk-js the turn ends as if the model had answered, and the user sees nothing.
workaround: On adk-js, return a response with an `errorCode` from an `afterModelCallback` when a complete reply holds only white space or thoughts.
where:
  py: flows/llm_flows/core/_model_call.py
  js: models/llm_response.js
versions: [py@2.17.1, js@2.0.0]
