about: A peer is told what the agent before it said.
agent: peer_in_sequence
queries: [Where is my parcel?]
model: [It is number 7.]
peer:
  replies: [{ state: completed, text: At the depot. }]
expect:
  peerRequests: [{ parts: { $contains: { $contains: It is number 7. } } }]
