about: The pieces of a served agent's answer share one artifact for each author, and a last status says why the task ended.
agent: a2a_executor
state:
  pieces:
    requests:
      - plays:
          - { content: { role: model, parts: [{ text: "At " }] }, partial: true }
          - { content: { role: model, parts: [{ text: "On " }] }, partial: true, author: porter }
          - { content: { role: model, parts: [{ text: bay 7. }] }, partial: true }
          - { content: { role: model, parts: [{ text: At bay 7. }] } }
          - { content: { role: model, parts: [{ text: On shelf 2. }] }, author: porter }
          - { content: { role: model, parts: [{ text: Next. }] } }
    updates: [artifactNumber, append, lastChunk]
  code_alone:
    requests: [{ plays: [{ content: { role: model, parts: [{ text: Sorry. }] }, errorCode: JAM }] }]
    updates: [status.state, status.message.parts]
  signature_alone:
    requests: [{ plays: [{ content: { role: model, parts: [{ text: Signed. }, { thoughtSignature: "c2lnbg==" }] } }] }]
    updates: [artifact.parts]
  pause_envelope:
    requests:
      - plays:
          - content: { role: model, parts: [{ text: "Which?" }, { functionCall: { id: k1, name: ask, args: {} } }] }
            longRunningToolIds: [k1]
      - { task: 1 }
    updates:
      - kind
      - taskNumber
      - contextId
      - status.state
      - "status.timestamp?"
      - status.message.kind
      - "status.message.messageId?"
      - status.message.role
      - final
  message_ids:
    requests:
      - { plays: [raise] }
      - plays:
          - content: { role: model, parts: [{ text: "Which?" }, { functionCall: { id: k1, name: ask, args: {} } }] }
            longRunningToolIds: [k1]
      - { task: 2 }
    updates: [status.state, "status.message.taskId?", status.message.contextId]
queries: [pieces, code_alone, signature_alone, pause_envelope, message_ids]
expect:
  turns:
    1: # pieces
      outputs:
        - $exactly:
            streams:
              - - {}
                - {}
                - { artifactNumber: 1, append: true, lastChunk: false }
                - { artifactNumber: 2, append: true, lastChunk: false }
                - { artifactNumber: 1, append: true, lastChunk: false }
                - { artifactNumber: 1, lastChunk: true }
                - { artifactNumber: 2, lastChunk: true }
                - { artifactNumber: 3, lastChunk: true }
                - {}
    3: # signature_alone
      outputs:
        - streams:
            - [{}, {}, { artifact.parts: [{ kind: text, text: Signed. }, { kind: data, data: {}, metadata: {} }] }, {}]
    4: # pause_envelope
      outputs:
        - streams:
            - - { kind: task, taskNumber: 1, contextId: c1, status.state: submitted, "status.timestamp?": true }
              - kind: status-update
                taskNumber: 1
                contextId: c1
                status.state: working
                "status.timestamp?": true
                final: false
              - { kind: artifact-update, taskNumber: 1, contextId: c1 }
              - kind: status-update
                taskNumber: 1
                contextId: c1
                status.state: input-required
                "status.timestamp?": true
                status.message.kind: message
                "status.message.messageId?": true
                status.message.role: agent
                final: true
            - - kind: status-update
                taskNumber: 1
                contextId: c1
                status.state: input-required
                "status.timestamp?": true
                status.message.kind: message
                "status.message.messageId?": true
                status.message.role: agent
                final: true
    5: # message_ids
      outputs:
        - streams:
            - - { status.state: submitted }
              - { status.state: working }
              - { status.state: failed, "status.message.taskId?": true, status.message.contextId: c1 }
            - - { status.state: submitted }
              - { status.state: working }
              - {}
              - { status.state: input-required, "status.message.taskId?": true, status.message.contextId: c1 }
            - [{ status.state: input-required, "status.message.taskId?": true, status.message.contextId: c1 }]
