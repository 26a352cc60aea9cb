about: A peer's data, progress, metadata and silent failure reach the session, and its next message stays in its context.
agent: remote_peer
queries: [Where is my parcel?, And the letter?, Is that all?, And the crate?, Thank you, Goodbye]
peer:
  streaming: true
  replies:
    - { state: completed, text: "Found: ", parts: [{ kind: data, data: { bay: "7" } }] }
    - state: completed
      progress: Looking.
      text: On the van.
      metadata: { "https://google.github.io/adk-docs/a2a/a2a-extension/": { adk_agent_executor_v2: true } }
    - { state: completed, text: That is all., metadata: { adk_escalate: true } }
    - { state: failed }
    - { text: You are welcome. }
    - { text: Goodbye. }
expect:
  turns:
    2: { texts: { $contains: On the van. } }
    4: { errors: { $count: 1 } }
    6: { peerRequests: [{ parts: [Goodbye] }] }
