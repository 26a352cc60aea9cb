about: A plugin dumps a turn to a file, which a tool reads in the next turn.
agent: debug_logging
sample: plugins/plugin_debug_logging
via: server
queries: [Take off, Is that on record?]
model: [Airborne., { call: read_log }, It is.]
expect:
  results: [{ response: { recorded: true } }]
