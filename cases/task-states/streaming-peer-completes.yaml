about: A streaming peer completes its task.
agent: remote_peer
queries: [Where is my parcel?]
peer:
  streaming: true
  replies: [{ state: completed, text: At the depot. }]
expect:
  finalText: At the depot.
