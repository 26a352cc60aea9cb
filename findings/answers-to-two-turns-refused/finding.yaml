title: adk-python fails a message that answers calls of two turns at once
status: intended
basis: The docstring of adk-python's `Runner._resolve_invocation_id_from_fr` specifies the error, and a comment at its call gives the reason.
harm: high
topics: [long-running, confirmations]
reason: It resumes one invocation for a message, and refuses responses that belong to several before it saves anything.
workaround: Answer each turn's calls in a message of their own.
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
