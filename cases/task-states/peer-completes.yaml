about: A peer that does not stream completes its task.
agent: remote_peer
queries: [Where is my parcel?]
peer:
  replies: [{ state: completed, text: At the depot. }]
expect:
  taskStates: [completed]
  finalText: At the depot.
