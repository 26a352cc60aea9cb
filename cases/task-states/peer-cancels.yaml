about: A peer cancels its task, and says why.
agent: remote_peer
queries: [Where is my parcel?]
peer:
  replies: [{ state: canceled, text: The round was called off. }]
expect:
  taskStates: [canceled]
