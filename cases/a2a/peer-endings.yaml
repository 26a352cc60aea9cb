about: A peer's progress, data and failures, and replies that hold nothing, become the remote agent's events.
agent: a2a_client
state:
  message_as_user:
    reply: [{ kind: message, messageId: m, role: user, parts: [{ kind: text, text: I agree. }] }]
    events: &whole [author, branch, sameInvocation, isPartial, role, parts, waitsFor, errorMessage]
  plain_data:
    reply: [{ kind: message, messageId: m, role: agent, parts: [{ kind: data, data: { bay: "7" } }] }]
    events: [parts]
  progress:
    reply:
      - &open { kind: task, status: { state: submitted } }
      - kind: status-update
        final: false
        status:
          state: working
          message: { kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Looking. }] }
      - kind: status-update
        final: true
        status:
          state: completed
          message: { kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Done. }] }
    events: *whole
  task_without_parts:
    streaming: false
    reply: [{ kind: task, status: { state: completed } }]
    events: [author, parts]
  stream_without_last_words:
    reply: [*open, { kind: status-update, final: true, status: { state: completed } }]
    events: [author, parts]
  failed_stream:
    reply:
      - *open
      - kind: status-update
        final: true
        status:
          state: failed
          message: { kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Flooded. }] }
    events: *whole
  failed_task:
    streaming: false
    reply:
      - kind: task
        status:
          state: failed
          message: { kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Flooded. }] }
    events: *whole
  failed_in_silence:
    streaming: false
    reply: [{ kind: task, status: { state: failed } }]
    events: [author, errorMessage]
queries:
  - message_as_user
  - plain_data
  - progress
  - task_without_parts
  - stream_without_last_words
  - failed_stream
  - failed_task
  - failed_in_silence
expect:
  turns:
    1: # message_as_user
      outputs:
        - events:
            - author: courier
              branch: office.courier
              sameInvocation: true
              isPartial: false
              role: user
              parts: [{ text: I agree. }]
    3: # progress
      outputs:
        - events:
            - author: courier
              branch: office.courier
              sameInvocation: true
              isPartial: true
              role: model
              parts: [{ text: Looking. }]
            - author: courier
              branch: office.courier
              sameInvocation: true
              isPartial: false
              role: model
              parts: [{ text: Done. }]
    4: { outputs: [{ events: [] }] } # task_without_parts
    5: { outputs: [{ events: [] }] } # stream_without_last_words
    6: # failed_stream
      outputs:
        - $exactly:
            events:
              - author: courier
                branch: office.courier
                sameInvocation: true
                isPartial: false
                errorMessage: Flooded.
    7: # failed_task
      outputs:
        - $exactly:
            events:
              - author: courier
                branch: office.courier
                sameInvocation: true
                isPartial: false
                errorMessage: Flooded.
    8: { outputs: [{ events: [{ errorMessage: { $absent: false } }] }] } # failed_in_silence
