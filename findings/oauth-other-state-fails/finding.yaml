title: An OAuth answer with another state fails the turn in adk-js, and is ignored in adk-python
status: intended
basis: adk-python's `store_auth_response` documents that such an answer is not stored, and google/adk-js#772 describes adk-js's check as a guard against CSRF.
harm: high
topics: [auth, errors]
reason: Neither runtime exchanges the code of an `authResponseUri` with another state. adk-python logs a warning and asks the model again, with the tool still waiting. adk-js throws, so a user who comes back from an old sign-in page gets a server error.
workaround: Let the client compare the state with the request's before it answers.
where:
  py: auth/_auth_resume.py
  js: auth/oauth2/oauth2_credential_exchanger.js
versions: [py@2.17.1, js@2.0.0]
