title: When a node's request comes back without a credential, adk-python fails and adk-js asks again
status: intended
basis: adk-python's `process_auth_resume` documents the error, and adk-js's `bindCredentialResponse` documents that such a response stores nothing.
harm: medium
topics: [workflows, auth]
reason: The node runs on neither. adk-python raises an error for such a response, and adk-js logs that it ignores it and repeats the request.
where:
  py: workflow/utils/_workflow_hitl_utils.py
  js: workflow/utils/hitl_utils.js
versions: [py@2.17.1, js@2.0.0]
