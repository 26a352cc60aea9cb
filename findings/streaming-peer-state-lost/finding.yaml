title: adk-js saves no task state when a streaming A2A peer completes
status: bug
harm: medium
topics: [a2a, streaming]
reason: Status updates without content yield no event in adk-js, so the session cannot tell a finished remote task from one that was cut off. adk-python saves the last state.
workaround: Record the status in the remote agent's `afterRequestCallbacks`, which see every update.
where:
  py: a2a/agent/_remote_a2a_agent.py
  js: a2a/event_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
