title: A node's request for an API key names the key only in adk-python
status: undecided
harm: low
topics: [auth, workflows]
reason: adk-python puts the name from the auth scheme into the message for the user. adk-js has one message for every key, so a user who has several cannot tell from it which is wanted.
workaround: Have the client show `authConfig.authScheme.name` from the same call.
where:
  py: workflow/utils/_workflow_hitl_utils.py
  js: workflow/utils/hitl_utils.js
versions: [py@2.17.1, js@2.0.0]
