about: An App whose name is not that of its file or folder is served.
agent: pen_name
via: server
queries: [Who are you?]
model: [A novelist.]
expect:
  outcome: completed
  finalText: A novelist.
