title: adk-js obeys `adk_escalate` in an A2A peer's metadata, and adk-python does not
status: intended
basis: A comment in adk-js's `createAdkEventFromMetadata` explains its list of actions that a peer may set, which holds `escalate`.
harm: medium
topics: [a2a]
reason: "adk-js reads the flat keys that it writes itself: `adk_escalate`, `adk_partial` and `adk_error_message`. adk-python reads none of them, and takes actions from `adk_actions` only when the peer is its own newer executor. So a served adk-js agent that escalates ends the loop of an adk-js caller, but not that of an adk-python caller."
workaround: Have the peer say in its answer that it is done, and escalate in a callback of the caller.
where:
  py: a2a/converters/to_adk_event.py
  js: a2a/event_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
