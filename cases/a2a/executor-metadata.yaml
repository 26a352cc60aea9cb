about: The metadata of an update names the session and the event behind it, and the last one sums up the actions.
agent: a2a_executor
state:
  of_event:
    requests:
      - plays:
          - content: { role: model, parts: [{ text: "At " }] }
            partial: true
            branch: office.sorter
            citationMetadata: { citations: [{ title: Ledger }] }
            groundingMetadata: { webSearchQueries: [depot hours] }
            usageMetadata: { totalTokenCount: 15 }
            customMetadata: { bay: "7" }
    updates:
      - metadata.adk_app_name
      - metadata.adk_user_id
      - metadata.adk_session_id
      - "metadata.adk_invocation_id?"
      - metadata.adk_author
      - metadata.adk_branch
      - metadata.adk_partial
      - metadata.adk_citation_metadata
      - metadata.adk_grounding_metadata
      - metadata.adk_usage_metadata
      - metadata.adk_custom_metadata
      - artifact.metadata.adk_author
  of_actions:
    requests:
      - plays:
          - { content: { role: model, parts: [{ text: Stop. }] }, actions: { escalate: true, transferToAgent: sorter } }
          - { content: { role: model, parts: [{ text: Stopped. }] } }
    updates: [metadata.adk_escalate, metadata.adk_transfer_to_agent, artifact.metadata.adk_actions]
  of_error:
    requests:
      - plays:
          - { content: { role: model, parts: [{ text: Stop. }] }, actions: { escalate: true } }
          - { content: { role: model, parts: [{ text: Sorry. }] }, errorCode: JAM, errorMessage: Jammed. }
    updates: [metadata.adk_escalate, metadata.adk_error_code, metadata.adk_error_message, metadata.adk_app_name]
  of_pause:
    requests:
      - plays:
          - { content: { role: model, parts: [{ text: Stop. }] }, actions: { escalate: true } }
          - content: { role: model, parts: [{ text: "Which?" }, { functionCall: { id: k1, name: ask, args: {} } }] }
            longRunningToolIds: [k1]
    updates: [metadata.adk_escalate, metadata.adk_is_long_running, metadata.adk_app_name]
  of_state_change:
    requests: [{ plays: [{ actions: { stateDelta: { bay: "7" } } }] }]
    updates: [kind, status.message.metadata.adk_actions]
  of_exception: { requests: [{ plays: [raise] }], updates: [metadata.adk_session_id] }
queries: [of_event, of_actions, of_error, of_pause, of_state_change, of_exception]
expect:
  turns:
    1: # of_event
      outputs:
        - streams:
            - - {}
              - {}
              - metadata.adk_app_name: post
                metadata.adk_user_id: A2A_USER_c1
                metadata.adk_session_id: c1
                "metadata.adk_invocation_id?": true
                metadata.adk_author: sorter
                metadata.adk_branch: office.sorter
                metadata.adk_partial: true
                metadata.adk_citation_metadata: { citations: [{ title: Ledger }] }
                metadata.adk_grounding_metadata: { webSearchQueries: [depot hours] }
                metadata.adk_usage_metadata: { totalTokenCount: 15 }
                metadata.adk_custom_metadata: { bay: "7" }
              - { metadata.adk_app_name: post, metadata.adk_user_id: A2A_USER_c1, metadata.adk_session_id: c1 }
    2: # of_actions
      outputs:
        - $exactly:
            streams:
              - - {}
                - {}
                - { metadata.adk_escalate: true, metadata.adk_transfer_to_agent: sorter }
                - {}
                - { metadata.adk_escalate: true, metadata.adk_transfer_to_agent: sorter }
    3: # of_error
      outputs:
        - $exactly:
            streams:
              - - {}
                - {}
                - { metadata.adk_escalate: true, metadata.adk_app_name: post }
                - { metadata.adk_error_code: JAM, metadata.adk_error_message: Jammed., metadata.adk_app_name: post }
                - metadata.adk_escalate: true
                  metadata.adk_error_code: JAM
                  metadata.adk_error_message: Jammed.
                  metadata.adk_app_name: post
    4: # of_pause
      outputs:
        - $exactly:
            streams:
              - - {}
                - {}
                - { metadata.adk_escalate: true, metadata.adk_is_long_running: false, metadata.adk_app_name: post }
                - { metadata.adk_is_long_running: true, metadata.adk_app_name: post }
                - { metadata.adk_escalate: true, metadata.adk_app_name: post }
    5: { outputs: [{ streams: [[{ kind: task }, { kind: status-update }, { kind: status-update }]] }] } # of_state_change
    6: { outputs: [{ streams: [[{}, {}, { metadata.adk_session_id: c1 }]] }] } # of_exception
