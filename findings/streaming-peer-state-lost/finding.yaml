title: adk-js saves no task state when a streaming A2A peer completes
status: undecided
harm: medium
topics: [a2a, streaming]
reason: A status update without content yields no event in adk-js, and neither does a completed task without parts. The session then cannot tell a finished remote task from one that was cut off. adk-python saves the last state.
workaround: Record the status in the remote agent's `afterRequestCallbacks`, which see every update.
where:
  py: a2a/agent/_remote_a2a_agent.py
  js: a2a/event_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
