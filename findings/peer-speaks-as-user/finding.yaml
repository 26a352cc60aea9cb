title: adk-js saves an A2A peer's message as the user's own when it claims that role
status: bug
basis: adk-js's doc comment on `toAdkEvent` says that the agent's name is the event's author.
harm: high
topics: [a2a, security]
reason: adk-js takes the author from the message's role, so later agents read the peer's words as the user's. adk-python keeps the remote agent as the author.
workaround: Set `role` to `agent` in the adk-js agent's `afterRequestCallbacks`.
link: https://github.com/google/adk-js/pull/863
where:
  py: a2a/converters/event_converter.py
  js: a2a/event_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
