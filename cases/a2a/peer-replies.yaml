about: Each kind of reply and of part that a peer sends becomes an event of the remote agent, on its branch.
agent: a2a_client
state:
  message:
    reply:
      - kind: message
        messageId: m
        role: agent
        parts:
          - { kind: text, text: Look. }
          - { kind: text, text: Hm., metadata: { adk_thought: true } }
          - kind: file
            file: { mimeType: video/mp4, bytes: "RmlsbQ==" }
            metadata: { adk_video_metadata: { startOffset: "2s" } }
          - kind: file
            file: { mimeType: video/mp4, uri: "gs://depot/belt.mp4" }
            metadata: { adk_video_metadata: { startOffset: "2s" } }
          - { kind: data, data: { id: k1, name: ask, args: {} }, metadata: { adk_type: function_call } }
          - kind: data
            data: { id: k1, name: ask, response: { bay: "7" } }
            metadata: { adk_type: function_response }
          - { kind: data, data: { language: PYTHON, code: "print(7)" }, metadata: { adk_type: executable_code } }
          - { kind: data, data: { outcome: OUTCOME_OK, output: "7" }, metadata: { adk_type: code_execution_result } }
    events: &whole [author, branch, sameInvocation, isPartial, role, parts, waitsFor, errorMessage]
  message_without_parts:
    reply: [{ kind: message, messageId: m, role: agent, parts: [], metadata: { adk_custom_metadata: { bay: "7" } } }]
    events: *whole
  calls_in_stream:
    reply:
      - &open { kind: task, status: { state: submitted } }
      - kind: artifact-update
        lastChunk: true
        artifact:
          artifactId: a
          parts:
            - kind: data
              data: { id: k1, name: ask, args: {} }
              metadata: { adk_type: function_call, adk_is_long_running: true }
            - { kind: data, data: { id: k2, name: ask, args: {} }, metadata: { adk_type: function_call } }
            - kind: data
              data: { id: k0, name: ask, response: { bay: "7" } }
              metadata: { adk_type: function_response, adk_is_long_running: true }
      - kind: status-update
        final: true
        status:
          state: input-required
          message:
            kind: message
            messageId: m
            role: agent
            parts:
              - kind: data
                data: { id: k3, name: ask, args: {} }
                metadata: { adk_type: function_call, adk_is_long_running: true }
    events: *whole
  updates_without_parts:
    reply:
      - *open
      - { kind: status-update, final: false, status: { state: working } }
      - kind: status-update
        final: false
        status: { state: working, message: { kind: message, messageId: m, role: agent, parts: [] } }
      - { kind: artifact-update, lastChunk: true, artifact: { artifactId: a, parts: [] } }
      - kind: status-update
        final: true
        status:
          state: completed
          message: { kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Done. }] }
    events: *whole
  whole_task:
    streaming: false
    reply:
      - kind: task
        status:
          state: input-required
          message:
            kind: message
            messageId: m
            role: agent
            parts:
              - kind: data
                data: { id: k2, name: ask, args: {} }
                metadata: { adk_type: function_call, adk_is_long_running: true }
        artifacts:
          - artifactId: a
            parts:
              - { kind: text, text: Bay 7. }
              - kind: data
                data: { id: k1, name: ask, args: {} }
                metadata: { adk_type: function_call, adk_is_long_running: true }
          - { artifactId: b, parts: [] }
          - { artifactId: c, parts: [{ kind: text, text: Shelf 2. }] }
    events: *whole
  protocol_error:
    streaming: false
    reply: [{ error: { code: -32603, message: Flooded. } }]
    culprit: Flooded.
    events: [author, sameInvocation, namesCulprit, parts]
  unknown_part:
    streaming: false
    reply: [{ kind: message, messageId: m, role: agent, parts: [{ kind: hologram }] }]
    culprit: hologram
    events: [namesCulprit]
  file_without_content:
    streaming: false
    reply: [{ kind: message, messageId: m, role: agent, parts: [{ kind: file, file: { name: ghost } }] }]
    culprit: ghost
    events: [namesCulprit]
  data_without_content:
    streaming: false
    reply: [{ kind: message, messageId: m, role: agent, parts: [{ kind: data, metadata: { by: ghost } }] }]
    culprit: ghost
    events: [namesCulprit]
  on_message:
    reply:
      - kind: message
        messageId: m
        role: agent
        parts: [{ kind: text, text: Bay 7. }]
        metadata:
          adk_error_code: DAMP
          adk_citation_metadata: { citations: [{ title: Ledger }] }
          adk_grounding_metadata: { webSearchQueries: [depot hours] }
          adk_usage_metadata: { totalTokenCount: 15 }
          adk_custom_metadata: { bay: "7" }
    events: [errorCode, citationMetadata, groundingMetadata, usageMetadata, customMetadata.bay, escalates]
  on_task:
    streaming: false
    reply:
      - kind: task
        status: { state: completed }
        artifacts:
          - { artifactId: a, parts: [{ kind: text, text: Bay 7. }], metadata: { adk_custom_metadata: { bay: "7" } } }
        metadata: { adk_custom_metadata: { bay: "7" } }
    events: [customMetadata.bay]
  on_updates:
    reply:
      - *open
      - kind: status-update
        final: false
        status:
          state: working
          message:
            kind: message
            messageId: m
            role: agent
            parts: [{ kind: text, text: Looking. }]
            metadata: { adk_custom_metadata: { bay: "7" } }
        metadata: { adk_custom_metadata: { bay: "7" } }
      - kind: artifact-update
        lastChunk: true
        artifact:
          artifactId: a
          parts: [{ kind: text, text: Bay 7. }]
          metadata: { adk_custom_metadata: { bay: "7" } }
        metadata: { adk_custom_metadata: { bay: "7" } }
      - kind: status-update
        final: true
        status:
          state: completed
          message:
            kind: message
            messageId: m
            role: agent
            parts: [{ kind: text, text: Done. }]
            metadata: { adk_custom_metadata: { bay: "7" } }
        metadata: { adk_custom_metadata: { bay: "7" } }
    events: [customMetadata.bay]
  notes_of_task:
    streaming: false
    reply:
      - kind: task
        status:
          state: completed
          message: { kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Done. }] }
    events: ["customMetadata.a2a:task_id", "customMetadata.a2a:context_id", keepsRequest, keepsResponse]
queries:
  - message
  - message_without_parts
  - calls_in_stream
  - updates_without_parts
  - whole_task
  - protocol_error
  - unknown_part
  - file_without_content
  - data_without_content
  - on_message
  - on_task
  - on_updates
  - notes_of_task
expect:
  turns:
    2: { outputs: [{ events: [{ author: courier, branch: office.courier, sameInvocation: true, isPartial: false }] }] } # message_without_parts
    4: # updates_without_parts
      outputs:
        - events:
            - author: courier
              branch: office.courier
              sameInvocation: true
              isPartial: false
              role: model
              parts: [{ text: Done. }]
    5: # whole_task
      outputs:
        - events:
            - author: courier
              branch: office.courier
              sameInvocation: true
              isPartial: false
              role: model
              parts:
                - { text: Bay 7. }
                - { functionCall: { id: k1, name: ask, args: {} } }
                - { text: Shelf 2. }
                - { functionCall: { id: k2, name: ask, args: {} } }
              waitsFor: [k1, k2]
    6: { outputs: [{ events: [{ author: courier, sameInvocation: true, namesCulprit: true }] }] } # protocol_error
    7: { outputs: [{ events: [{ namesCulprit: true }] }] } # unknown_part
    8: { outputs: [{ events: [{ namesCulprit: true }] }] } # file_without_content
    9: { outputs: [{ events: [{ namesCulprit: true }] }] } # data_without_content
    10: # on_message
      outputs:
        - events:
            - errorCode: DAMP
              citationMetadata: { citations: [{ title: Ledger }] }
              groundingMetadata: { webSearchQueries: [depot hours] }
              usageMetadata: { totalTokenCount: 15 }
              customMetadata.bay: "7"
              escalates: false
    11: { outputs: [{ events: [{ customMetadata.bay: "7" }] }] } # on_task
    12: # on_updates
      outputs: [{ events: [{ customMetadata.bay: "7" }, { customMetadata.bay: "7" }, { customMetadata.bay: "7" }] }]
    13: # notes_of_task
      outputs:
        - events:
            - "customMetadata.a2a:task_id": t1
              "customMetadata.a2a:context_id": c1
              keepsRequest: true
              keepsResponse: true
