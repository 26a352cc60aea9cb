about: An event of a remote agent carries what the peer's metadata says of it, and notes where it came from.
agent: a2a_client
state:
  escalation:
    reply:
      - kind: message
        messageId: m
        role: agent
        parts: [{ kind: text, text: Stop. }]
        metadata: { adk_escalate: true, adk_error_message: Damp., adk_transfer_to_agent: office }
    events: [escalates, errorMessage, actions.transferToAgent]
  marked_partial:
    reply:
      - &open { kind: task, status: { state: submitted } }
      - kind: artifact-update
        lastChunk: true
        artifact: { artifactId: a, parts: [{ kind: text, text: a1 }], metadata: { adk_partial: true } }
        metadata: { adk_partial: true }
      - { kind: artifact-update, artifact: { artifactId: b, parts: [{ kind: text, text: b1 }] } }
      - kind: status-update
        final: true
        status:
          state: completed
          message:
            kind: message
            messageId: m
            role: agent
            parts: [{ kind: text, text: Done. }]
            metadata: { adk_partial: true }
        metadata: { adk_partial: true }
    events: [isPartial, parts]
  notes_of_stream:
    reply:
      - *open
      - { kind: artifact-update, lastChunk: true, artifact: { artifactId: a, parts: [{ kind: text, text: Bay 7. }] } }
      - &done {
          kind: status-update,
          final: true,
          status:
            {
              state: completed,
              message: { kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Done. }] },
            },
        }
    events: &notes ["customMetadata.a2a:task_id", "customMetadata.a2a:context_id", keepsRequest, keepsResponse]
  notes_of_message:
    reply: [{ kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Bay 7. }] }]
    events: *notes
  flags_of_stream:
    reply:
      - *open
      - kind: status-update
        final: false
        status:
          state: working
          message: { kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Looking. }] }
      - { kind: artifact-update, lastChunk: true, artifact: { artifactId: a, parts: [{ kind: text, text: a1 }] } }
      - { kind: artifact-update, artifact: { artifactId: b, parts: [{ kind: text, text: b1 }] } }
      - kind: artifact-update
        append: true
        lastChunk: true
        artifact: { artifactId: b, parts: [{ kind: text, text: b2 }] }
      - *done
    events: [partial, turnComplete]
  flags_of_tasks:
    reply:
      - kind: task
        status: { state: working }
        artifacts: [{ artifactId: a, parts: [{ kind: text, text: Bay 7. }] }]
      - kind: task
        status: { state: input-required }
        artifacts: [{ artifactId: a, parts: [{ kind: text, text: Bay 7. }] }]
      - kind: task
        status: { state: rejected }
        artifacts: [{ artifactId: a, parts: [{ kind: text, text: Bay 7. }] }]
      - kind: task
        status: { state: canceled }
        artifacts: [{ artifactId: a, parts: [{ kind: text, text: Bay 7. }] }]
      - { kind: task, status: { state: failed }, artifacts: [{ artifactId: a, parts: [{ kind: text, text: Bay 7. }] }] }
      - kind: task
        status: { state: completed }
        artifacts: [{ artifactId: a, parts: [{ kind: text, text: Bay 7. }] }]
    events: [turnComplete]
  flags_of_message:
    reply: [{ kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Bay 7. }] }]
    events: [partial, turnComplete]
  flags_of_error:
    streaming: false
    reply: [{ error: { code: -32603, message: Flooded. } }]
    events: [partial, turnComplete]
queries:
  - escalation
  - marked_partial
  - notes_of_stream
  - notes_of_message
  - flags_of_stream
  - flags_of_tasks
  - flags_of_message
  - flags_of_error
expect:
  turns:
    1: { outputs: [{ $exactly: { events: [{ escalates: true, errorMessage: Damp. }] } }] } # escalation
    2: # marked_partial
      outputs:
        - events:
            - { isPartial: true, parts: [{ text: a1 }] }
            - { isPartial: true, parts: [{ text: b1 }] }
            - { isPartial: true, parts: [{ text: Done. }] }
    3: # notes_of_stream
      outputs:
        - $exactly:
            events:
              - "customMetadata.a2a:task_id": t1
                "customMetadata.a2a:context_id": c1
                keepsRequest: false
                keepsResponse: true
              - "customMetadata.a2a:task_id": t1
                "customMetadata.a2a:context_id": c1
                keepsRequest: true
                keepsResponse: true
    4: { outputs: [{ events: [{ "customMetadata.a2a:context_id": c1, keepsRequest: true, keepsResponse: true }] }] } # notes_of_message
    5: # flags_of_stream
      outputs:
        - $exactly:
            events:
              - { partial: true, turnComplete: false }
              - { partial: false }
              - { partial: true }
              - { partial: true }
              - { partial: false, turnComplete: false }
              - { turnComplete: true }
    6: # flags_of_tasks
      outputs:
        - events:
            - { turnComplete: false }
            - { turnComplete: true }
            - { turnComplete: true }
            - { turnComplete: true }
            - { turnComplete: true }
            - { turnComplete: true }
    7: { outputs: [{ events: [{ partial: false, turnComplete: true }] }] } # flags_of_message
    8: { outputs: [{ events: [{ turnComplete: true }] }] } # flags_of_error
