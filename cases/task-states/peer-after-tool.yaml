about: A peer is told which tool the agent before it called, and what came of it.
agent: peer_after_tool
queries: [Where is my parcel?]
model: [{ call: find_parcel, args: { owner: kim } }, It is insured.]
peer:
  replies: [{ state: completed, text: At the depot. }]
expect:
  peerRequests:
    - parts: { $all: [{ $contains: { $contains: called tool } }, { $contains: { $contains: returned result } }] }
