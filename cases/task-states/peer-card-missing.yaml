about: A remote agent whose card cannot be read reports an error, and the turn completes.
agent: lost_peer
queries: [Where is my parcel?]
expect:
  outcome: completed
  errors: [{ message: { $contains: no-such-card.json } }]
