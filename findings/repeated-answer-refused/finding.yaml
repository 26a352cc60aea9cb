title: A second answer to a workflow's question fails the request in adk-js, and is ignored in adk-python
status: intended
basis: The message in adk-js's `alreadyAnsweredMessage` explains why it refuses the answer.
harm: medium
topics: [workflows, human-input]
reason: "adk-js has a check and a message for this: the answer would otherwise be served as a new message. adk-python runs nothing and reports nothing. A client that sends an answer again after a timeout gets HTTP 500 from adk-js alone."
workaround: Read the session before sending an answer again.
where:
  py: workflow/utils/_rehydration_utils.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
