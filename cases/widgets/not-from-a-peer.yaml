about: A widget in a remote agent's metadata is not taken into the caller's session.
agent: remote_peer
queries: [Where is my parcel?]
peer:
  replies:
    - state: completed
      text: Pick a locker.
      metadata: { adk_actions: { renderUiWidgets: [{ id: lockers, provider: depot, payload: { free: 3 } }] } }
expect:
  finalText: Pick a locker.
  widgets: []
