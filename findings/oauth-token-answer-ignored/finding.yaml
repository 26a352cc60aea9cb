title: adk-js ignores an answer to an OAuth request that holds a token
status: intended
basis: The doc comment of adk-js's `bindCredentialResponse` says that an answer must not decide whether the credential is exchanged.
harm: high
topics: [auth, long-running]
reason: Once it has issued a link, adk-js takes only a code or the address that the user came back to. A client that does the exchange itself resumes the tool in adk-python. In adk-js the model is asked again, and the tool never runs.
workaround: Answer with `authResponseUri`, and leave the exchange to the agent.
where:
  py: auth/_auth_resume.py
  js: auth/credential_response_binding.js
versions: [py@2.17.1, js@2.0.0]
