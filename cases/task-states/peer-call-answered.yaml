about: The user's response to a peer's long-running call goes to the task that made it.
agent: remote_peer
via: server
queries: [Where is my parcel?, { answer: ask_number, with: { number: "7" } }]
peer:
  replies:
    - state: input-required
      parts:
        - kind: data
          data: { id: ask-1, name: ask_number, args: {} }
          metadata: { adk_type: function_call, adk_is_long_running: true }
    - { state: completed, text: At the depot. }
expect:
  peerRequests: [{ task: new }, { task: same }]
  finalText: At the depot.
