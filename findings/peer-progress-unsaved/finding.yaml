title: adk-python saves what an A2A peer says while it works, and adk-js only streams it
status: undecided
harm: low
topics: [a2a, streaming]
reason: adk-js makes a partial event of a `working` status, which no session keeps. adk-python saves it as part of the answer when the peer is its own newer executor, and otherwise as a thought, which is cosmetic.
workaround: Record the updates in the adk-js agent's `afterRequestCallbacks`.
where:
  py: a2a/agent/_remote_a2a_agent.py
  js: a2a/event_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
