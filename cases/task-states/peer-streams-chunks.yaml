about: The pieces of a peer's artifact are saved as one answer.
agent: remote_peer
queries: [Where is my parcel?]
peer:
  streaming: true
  replies: [{ state: completed, chunks: ["At ", "the ", depot.] }]
expect:
  texts: [At the depot.]
