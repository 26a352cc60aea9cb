about: A peer asks for a credential, and its task waits.
agent: remote_peer
queries: [Where is my parcel?]
peer:
  replies: [{ state: auth-required, text: Sign in first. }]
expect:
  taskStates: [auth-required]
