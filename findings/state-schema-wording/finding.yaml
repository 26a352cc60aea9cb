title: A write that the state schema forbids is refused in other words
status: undecided
harm: low
topics: [workflows, state, schemas]
reason: adk-python's message names the schema's class and lists its fields as Python does. adk-js has no name for a schema, and lists them as JSON.
workaround: Match the start of the message, up to `is not declared`.
where:
  py: sessions/state.py
  js: sessions/state.js
versions: [py@2.17.1, js@2.0.0]
