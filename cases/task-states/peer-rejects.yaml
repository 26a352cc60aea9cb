about: A peer rejects its task, and says why.
agent: remote_peer
queries: [Where is my parcel?]
peer:
  replies: [{ state: rejected, text: We carry no livestock. }]
expect:
  taskStates: [rejected]
