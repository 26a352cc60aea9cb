about: An App whose name is not that of its file or folder is served.
agent: app_name_mismatch
via: server
queries: [Who are you?]
model: [A novelist.]
expect:
  outcome: completed
  finalText: A novelist.
