about: A peer is sent what it has not heard yet, in the context or the task that it knows, by the client that the agent was given.
agent: a2a_client
state:
  parts:
    messages:
      - - { text: Look. }
        - { text: Hm., thought: true }
        - { inlineData: { mimeType: video/mp4, data: "RmlsbQ==" }, videoMetadata: { startOffset: "2s" } }
        - { fileData: { mimeType: video/mp4, fileUri: "gs://depot/belt.mp4" }, videoMetadata: { startOffset: "2s" } }
        - { executableCode: { language: PYTHON, code: "print(7)" } }
        - { codeExecutionResult: { outcome: OUTCOME_OK, output: "7" } }
    reply: &reply [{ kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Bay 7. }] }]
    sent: [method, message.kind, "message.messageId?", message.role, message.parts]
  session_ids: { reply: *reply, sent: [message.metadata] }
  since_last_reply:
    history:
      - author: courier
        content: { role: model, parts: [{ text: Bay 1. }] }
        customMetadata: { "a2a:task_id": t0, "a2a:context_id": c-old, "a2a:response": { kind: task } }
      - { author: user, content: { role: user, parts: [{ text: "Sure?" }] } }
      - author: courier
        content: { role: model, parts: [{ text: Bay 2. }] }
        customMetadata: { "a2a:task_id": t0, "a2a:context_id": c-new, "a2a:response": { kind: task } }
      - { author: user }
      - { author: user, content: { role: user } }
      - { author: user, content: { role: user, parts: [{ text: "Hello?" }] } }
    reply: *reply
    sent: [message.taskId, message.contextId, message.parts]
  reply_came_first:
    history:
      - author: courier
        content: { role: model, parts: [{ text: Bay 1. }] }
        customMetadata: { "a2a:task_id": t0, "a2a:context_id": c-old, "a2a:response": { kind: task } }
    reply: *reply
    sent: [message.taskId, message.contextId, message.parts]
  other_agents:
    history:
      - { author: clerk }
      - { author: clerk, content: { role: model } }
      - { author: clerk, content: { role: model, parts: [{ text: Hm., thought: true }] } }
      - author: clerk
        content:
          role: model
          parts:
            - { text: Hm., thought: true }
            - { text: Number 7. }
            - { functionCall: { id: k1, name: ask, args: {} } }
            - { functionResponse: { id: k1, name: ask, response: { bay: "7" } } }
            - { inlineData: { mimeType: video/mp4, data: "RmlsbQ==" } }
    reply: *reply
    sent: [message.parts]
  answer:
    history:
      - author: courier
        content: { role: model, parts: [{ functionCall: { id: k1, name: ask, args: {} } }] }
        customMetadata: { "a2a:task_id": t-asking, "a2a:context_id": c-asking, "a2a:response": { kind: task } }
        longRunningToolIds: [k1]
      - { author: clerk }
      - { author: clerk, content: { role: model } }
      - author: courier
        content: { role: model, parts: [{ text: "And?" }, { functionCall: { id: k2, name: ask, args: {} } }] }
        customMetadata: { "a2a:task_id": t0, "a2a:context_id": c-later, "a2a:response": { kind: task } }
    messages: [[{ functionResponse: { id: k1, name: ask, response: { bay: "7" } } }]]
    reply: *reply
    sent: [message.taskId, message.contextId, message.parts]
  hooks_on_stream: { hooks: true, reply: *reply, sent: [message.parts] }
  hooks_on_one_reply:
    streaming: false
    reply: [{ kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Bay 7. }] }]
    hooks: true
    sent: [method, message.parts]
  card_by_address: { card: address, messages: [[{ text: One }], [{ text: Two }]], reply: *reply, sent: [method] }
  card_missing: { card: missing, culprit: no-such-card.json, events: [namesCulprit] }
  no_card: { card: none, sent: [method] }
  own_client: { own: client, reply: *reply, sent: [method, caller] }
  only_client: { own: only-client, reply: *reply, sent: [method, caller] }
  own_factory: { own: factory, reply: *reply, sent: [caller, configuration.acceptedOutputModes] }
  answer_after_text:
    history:
      - { author: user, content: { role: user, parts: [{ text: "Where?" }] } }
      - author: courier
        content: { role: model, parts: [{ functionCall: { id: k1, name: ask, args: {} } }] }
        customMetadata: { "a2a:task_id": t-asking, "a2a:context_id": c-asking, "a2a:response": { kind: task } }
        longRunningToolIds: [k1]
    messages: [[{ text: Here. }, { functionResponse: { id: k1, name: ask, response: { bay: "7" } } }]]
    reply: *reply
    sent: [message.taskId, message.contextId]
queries:
  - parts
  - session_ids
  - since_last_reply
  - reply_came_first
  - other_agents
  - answer
  - hooks_on_stream
  - hooks_on_one_reply
  - card_by_address
  - card_missing
  - no_card
  - own_client
  - only_client
  - own_factory
  - answer_after_text
expect:
  turns:
    1: # parts
      outputs:
        - sent:
            - method: message/stream
              message.kind: message
              "message.messageId?": true
              message.role: user
              message.parts:
                - { kind: text, text: Look. }
                - { kind: text, text: Hm., metadata: { adk_thought: true } }
                - kind: file
                  file: { bytes: "RmlsbQ==", mimeType: video/mp4 }
                  metadata: { adk_video_metadata: { startOffset: "2s" } }
                - kind: file
                  file: { uri: "gs://depot/belt.mp4", mimeType: video/mp4 }
                  metadata: { adk_video_metadata: { startOffset: "2s" } }
                - { kind: data, data: { language: PYTHON, code: "print(7)" }, metadata: { adk_type: executable_code } }
                - kind: data
                  data: { outcome: OUTCOME_OK, output: "7" }
                  metadata: { adk_type: code_execution_result }
    2: { outputs: [{ sent: [{ message.metadata: { adk_app_name: post, adk_user_id: kim, adk_session_id: s1 } }] }] } # session_ids
    3: # since_last_reply
      outputs:
        - sent:
            - message.contextId: c-new
              message.parts: [{ kind: text, text: "Hello?" }, { kind: text, text: "Where is it?" }]
    5: # other_agents
      outputs:
        - sent:
            - message.parts:
                - { text: { $contains: "For context:" } }
                - { text: { $contains: Number 7. } }
                - { text: { $contains: called tool } }
                - { text: { $contains: returned result } }
                - { file: { bytes: "RmlsbQ==" } }
                - { text: "Where is it?" }
    6: # answer
      outputs:
        - sent:
            - message.taskId: t-asking
              message.contextId: c-asking
              message.parts:
                - kind: data
                  data: { id: k1, name: ask, response: { bay: "7" } }
                  metadata: { adk_type: function_response }
    7: # hooks_on_stream
      outputs:
        - { sent: [{ message.parts: [{ kind: text, text: "Where is it?" }, { kind: text, text: PS }] }], heard: [kim] }
    9: { outputs: [{ sent: [{ method: card }, { method: message/stream }, { method: message/stream }] }] } # card_by_address
    11: { outputs: [{ refused: true }] } # no_card
    12: { outputs: [{ sent: [{ method: message/stream, caller: office }] }] } # own_client
    13: { outputs: [{ sent: [{ method: message/stream, caller: office }] }] } # only_client
    14: { outputs: [{ sent: [{ caller: office, configuration.acceptedOutputModes: [text/plain] }] }] } # own_factory
    15: { outputs: [{ sent: [{ message.taskId: t-asking, message.contextId: c-asking }] }] } # answer_after_text
