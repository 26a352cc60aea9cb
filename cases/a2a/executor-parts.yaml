about: A served agent's events become updates of one task, and its parts keep their kind on the way in and out.
agent: a2a_executor
state:
  envelope:
    requests: [{ plays: [{ content: { role: model, parts: [{ text: Bay 7. }] } }] }]
    updates:
      - kind
      - taskNumber
      - contextId
      - status.state
      - "status.timestamp?"
      - status.message.kind
      - "status.message.messageId?"
      - status.message.role
      - "history?"
  parts_out:
    requests:
      - plays:
          - content:
              role: model
              parts:
                - { text: Look. }
                - { text: Hm., thought: true }
                - { inlineData: { mimeType: video/mp4, data: "RmlsbQ==" }, videoMetadata: { startOffset: "2s" } }
                - fileData: { mimeType: video/mp4, fileUri: "gs://depot/belt.mp4" }
                  videoMetadata: { startOffset: "2s" }
                - { executableCode: { language: PYTHON, code: "print(7)" } }
                - { codeExecutionResult: { outcome: OUTCOME_OK, output: "7" } }
                - { text: "" }
                - { functionCall: { id: k1, name: ask, args: {} } }
                - { functionResponse: { id: k1, name: ask, response: { bay: "7" } } }
    updates: [artifact.parts]
  parts_in:
    requests:
      - parts:
          - { kind: text, text: Look. }
          - { kind: text, text: Hm., metadata: { adk_thought: true } }
          - kind: file
            file: { mimeType: video/mp4, bytes: "RmlsbQ==" }
            metadata: { adk_video_metadata: { startOffset: "2s" } }
          - kind: file
            file: { mimeType: video/mp4, uri: "gs://depot/belt.mp4" }
            metadata: { adk_video_metadata: { startOffset: "2s" } }
          - { kind: data, data: { language: PYTHON, code: "print(7)" }, metadata: { adk_type: executable_code } }
          - { kind: data, data: { outcome: OUTCOME_OK, output: "7" }, metadata: { adk_type: code_execution_result } }
        plays: [echo]
    updates: [artifact.parts]
  runner_factory:
    runner: factory
    requests: [{ plays: [{ content: { role: model, parts: [{ text: Bay 7. }] } }] }]
    updates: [status.state, status.message.parts, artifact.parts, lastChunk]
  listening:
    hooks: listening
    requests:
      - { plays: [{ content: { role: model, parts: [{ text: Bay 7. }] }, actions: { stateDelta: { bay: "7" } } }] }
      - { parts: [{ kind: text, text: "And now?" }], plays: [{ content: { role: model, parts: [{ text: Still. }] } }] }
    updates: [status.state, artifact.name]
  failure:
    requests:
      - { plays: [{ content: { role: model, parts: [{ text: Sorry. }] }, errorCode: JAM, errorMessage: Jammed. }] }
      - { plays: [{ content: { role: model, parts: [{ text: Sorry. }] }, errorMessage: Jammed. }] }
    updates: [status.state, status.message.parts]
  failure_envelope:
    requests: [{ plays: [raise] }]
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
  new_task_beside_job:
    requests:
      - plays:
          - content: { role: model, parts: [{ text: Started. }, { functionCall: { id: k1, name: ask, args: {} } }] }
            longRunningToolIds: [k1]
      - { plays: [{ content: { role: model, parts: [{ text: Thanks. }] } }] }
    updates: [status.state]
queries: [envelope, parts_out, parts_in, runner_factory, listening, failure, failure_envelope, new_task_beside_job]
expect:
  turns:
    4: # runner_factory
      outputs:
        - streams:
            - - { status.state: submitted }
              - { status.state: working }
              - { artifact.parts: [{ kind: text, text: Bay 7. }], lastChunk: true }
              - { status.state: completed }
    6: # failure
      outputs:
        - streams:
            - - { status.state: submitted }
              - { status.state: working }
              - {}
              - { status.state: failed, status.message.parts: [{ kind: text, text: Jammed. }] }
            - - { status.state: submitted }
              - { status.state: working }
              - {}
              - { status.state: failed, status.message.parts: [{ kind: text, text: Jammed. }] }
    8: # new_task_beside_job
      outputs:
        - streams:
            - [{ status.state: submitted }, { status.state: working }, {}, { status.state: input-required }]
            - [{ status.state: submitted }, { status.state: working }, {}, { status.state: completed }]
