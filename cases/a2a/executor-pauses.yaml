about: A task waits for each long-running call of its run, and goes on when these are answered.
agent: a2a_executor
state:
  answered:
    requests:
      - plays:
          - content:
              role: model
              parts:
                - { text: "Which?" }
                - { functionCall: { id: k0, name: ask, args: {} } }
                - { functionCall: { id: k1, name: ask, args: {} } }
                - { functionCall: { id: k2, name: ask, args: {} } }
            longRunningToolIds: [k1, k2]
          - { content: { role: model, parts: [{ functionResponse: { id: k0, name: ask, response: { bay: "7" } } }] } }
      - task: 1
        parts:
          - kind: data
            data: { id: k1, name: ask, response: { bay: "7" } }
            metadata: { adk_type: function_response }
          - kind: data
            data: { id: k2, name: ask, response: { bay: "7" } }
            metadata: { adk_type: function_response }
        plays: [{ content: { role: model, parts: [{ text: Thanks. }] } }]
    updates: [status.state, status.message.parts, artifact.parts]
  half_answered:
    requests:
      - plays:
          - content:
              role: model
              parts:
                - { text: "Which?" }
                - { functionCall: { id: k1, name: ask, args: {} } }
                - { functionCall: { id: k2, name: ask, args: {} } }
            longRunningToolIds: [k1, k2]
      - task: 1
        parts:
          - kind: data
            data: { id: k1, name: ask, response: { bay: "7" } }
            metadata: { adk_type: function_response }
        plays: [{ content: { role: model, parts: [{ text: Thanks. }] } }]
    updates: [status.state, status.message.parts]
  interim_result:
    requests:
      - plays:
          - content:
              role: model
              parts:
                - { text: "Which?" }
                - { functionCall: { id: k1, name: ask, args: {} } }
                - { functionCall: { id: k2, name: ask, args: {} } }
            longRunningToolIds: [k1, k2]
          - content:
              role: model
              parts:
                - { text: Started. }
                - { functionResponse: { id: k1, name: ask, response: { bay: "7" } } }
                - { functionResponse: { id: k2, name: ask, response: { bay: "7" } } }
            longRunningToolIds: [k1]
    updates: [status.state, status.message.parts, artifact.parts]
  text_after_interim_result:
    requests:
      - plays:
          - content: { role: model, parts: [{ text: "Which?" }, { functionCall: { id: k1, name: ask, args: {} } }] }
            longRunningToolIds: [k1]
          - content:
              role: model
              parts: [{ text: Started. }, { functionResponse: { id: k1, name: ask, response: { bay: "7" } } }]
      - { task: 1, plays: [{ content: { role: model, parts: [{ text: Thanks. }] } }] }
    updates: [status.state]
  new_task_beside_question:
    requests:
      - plays:
          - content:
              role: model
              parts:
                - { text: "Which?" }
                - { functionCall: { id: k0, name: ask, args: {} } }
                - { functionCall: { id: k1, name: adk_request_input, args: {} } }
            longRunningToolIds: [k1]
      - { plays: [{ content: { role: model, parts: [{ text: Thanks. }] } }] }
    updates: [status.state, status.message.parts, taskNumber, contextId]
queries: [answered, half_answered, interim_result, text_after_interim_result, new_task_beside_question]
expect:
  turns:
    1: # answered
      outputs:
        - streams:
            - - { status.state: submitted }
              - { status.state: working }
              - artifact.parts:
                  - { kind: text, text: "Which?" }
                  - { kind: data, data: { id: k0, name: ask, args: {} }, metadata: { adk_type: function_call } }
                  - kind: data
                    data: { id: k1, name: ask, args: {} }
                    metadata: { adk_type: function_call, adk_is_long_running: true }
                  - kind: data
                    data: { id: k2, name: ask, args: {} }
                    metadata: { adk_type: function_call, adk_is_long_running: true }
              - artifact.parts:
                  - kind: data
                    data: { id: k0, name: ask, response: { bay: "7" } }
                    metadata: { adk_type: function_response }
              - status.state: input-required
                status.message.parts:
                  - kind: data
                    data: { id: k1, name: ask, args: {} }
                    metadata: { adk_type: function_call, adk_is_long_running: true }
                  - kind: data
                    data: { id: k2, name: ask, args: {} }
                    metadata: { adk_type: function_call, adk_is_long_running: true }
            - - { status.state: working }
              - { artifact.parts: [{ kind: text, text: Thanks. }] }
              - { status.state: completed }
    2: # half_answered
      outputs:
        - $exactly:
            streams:
              - - { status.state: submitted }
                - { status.state: working }
                - {}
                - status.state: input-required
                  status.message.parts:
                    - kind: data
                      data: { id: k1, name: ask, args: {} }
                      metadata: { adk_type: function_call, adk_is_long_running: true }
                    - kind: data
                      data: { id: k2, name: ask, args: {} }
                      metadata: { adk_type: function_call, adk_is_long_running: true }
              - - status.state: input-required
                  status.message.parts:
                    - { kind: data, data: { id: k1, name: ask, args: {} }, metadata: { adk_type: function_call } }
                    - { kind: data, data: { id: k2, name: ask, args: {} }, metadata: { adk_type: function_call } }
                    - kind: text
                      text: No input provided for function call id k2
                      metadata: { validation_error: true }
    3: # interim_result
      outputs:
        - $exactly:
            streams:
              - - { status.state: submitted }
                - { status.state: working }
                - artifact.parts:
                    - { kind: text, text: "Which?" }
                    - kind: data
                      data: { id: k1, name: ask, args: {} }
                      metadata: { adk_type: function_call, adk_is_long_running: true }
                    - kind: data
                      data: { id: k2, name: ask, args: {} }
                      metadata: { adk_type: function_call, adk_is_long_running: true }
                - artifact.parts:
                    - { kind: text, text: Started. }
                    - kind: data
                      data: { id: k1, name: ask, response: { bay: "7" } }
                      metadata: { adk_type: function_response, adk_is_long_running: true }
                    - kind: data
                      data: { id: k2, name: ask, response: { bay: "7" } }
                      metadata: { adk_type: function_response }
                - status.state: input-required
                  status.message.parts:
                    - kind: data
                      data: { id: k1, name: ask, args: {} }
                      metadata: { adk_type: function_call, adk_is_long_running: true }
                    - kind: data
                      data: { id: k2, name: ask, args: {} }
                      metadata: { adk_type: function_call, adk_is_long_running: true }
    4: # text_after_interim_result
      outputs:
        - streams:
            - [{ status.state: submitted }, { status.state: working }, {}, {}, { status.state: input-required }]
            - [{ status.state: working }, {}, { status.state: completed }]
    5: # new_task_beside_question
      outputs:
        - streams:
            - - { status.state: submitted, taskNumber: 1, contextId: c1 }
              - { status.state: working, taskNumber: 1, contextId: c1 }
              - { taskNumber: 1, contextId: c1 }
              - status.state: input-required
                status.message.parts:
                  - kind: data
                    data: { id: k1, name: adk_request_input, args: {} }
                    metadata: { adk_type: function_call, adk_is_long_running: true }
                taskNumber: 1
                contextId: c1
            - - status.state: input-required
                status.message.parts:
                  - kind: data
                    data: { id: k1, name: adk_request_input, args: {} }
                    metadata: { adk_type: function_call }
                  - kind: text
                    text: No input provided for function call id k1
                    metadata: { validation_error: true }
                taskNumber: 2
                contextId: c1
