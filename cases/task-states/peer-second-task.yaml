about: After a completed task, a peer gets only the new message, on a new task.
agent: remote_peer
queries: [Where is my parcel?, And the letter?]
peer:
  replies: [{ state: completed, text: At the depot. }, { state: completed, text: On the van. }]
expect:
  peerRequests: [{ task: new }, { task: new, parts: { $count: 1 } }]
  finalText: On the van.
