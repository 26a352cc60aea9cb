about: A streaming peer's task fails.
agent: remote_peer
queries: [Where is my parcel?]
peer:
  streaming: true
  replies: [{ state: failed, text: The depot is offline. }]
expect:
  errors: [{ message: { $contains: The depot is offline. } }]
