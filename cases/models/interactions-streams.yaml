about: The events of a streamed interaction become partial responses and then the whole reply, or an error.
agent: model_in_tool
env: { API: interactions }
queries: [Ask the expert]
model:
  # A signed thought and text, with settings and tools.
  - call: ask
    args:
      stream: true
      fields:
        config: { systemInstruction: Be brief., maxOutputTokens: 9, tools: [{ urlContext: {} }] }
  - interaction:
      events:
        - { event_type: interaction.created, interaction: { id: tide, status: in_progress } }
        - { event_type: step.start, index: 0, step: { type: thought } }
        - { event_type: step.delta, index: 0, delta: { type: thought_signature, signature: b25l } }
        - { event_type: step.delta, index: 0, delta: { type: thought_signature } }
        - { event_type: step.stop, index: 0 }
        - { event_type: step.start, index: 1, step: { type: model_output } }
        - { event_type: step.delta, index: 1, delta: { type: text, text: High } }
        - { event_type: step.delta, index: 1, delta: { type: text, text: "" } }
        - { event_type: step.delta, index: 1, delta: { type: text, text: " tide." } }
        - { event_type: step.stop, index: 1 }
        - { event_type: interaction.completed, interaction: { id: tide, status: completed } }
  # Media.
  - { call: ask, args: { stream: true, fields: {} } }
  - interaction:
      events:
        - { event_type: interaction.created, interaction: { id: tide, status: in_progress } }
        - { event_type: step.start, index: 0, step: { type: model_output } }
        - { event_type: step.delta, index: 0, delta: { type: image, mime_type: image/png, data: AAEC } }
        - { event_type: step.delta, index: 0, delta: { type: audio, mime_type: audio/wav, data: AAED } }
        - { event_type: step.delta, index: 0, delta: { type: video, mime_type: video/mp4, uri: "gs://tides/wave.mp4" } }
        - { event_type: step.delta, index: 0, delta: { type: document, mime_type: application/pdf, data: AAEE } }
        - { event_type: step.delta, index: 0, delta: { type: image, mime_type: image/png } }
        - { event_type: step.stop, index: 0 }
        - { event_type: interaction.completed, interaction: { id: tide, status: completed } }
  # Calls with arguments in pieces and with none.
  - { call: ask, args: { stream: true, fields: {} } }
  - interaction:
      events:
        - { event_type: interaction.created, interaction: { id: tide, status: in_progress } }
        - { event_type: step.start, index: 0, step: { type: function_call, id: gauge-1, name: gauge, arguments: {} } }
        - { event_type: step.delta, index: 0, delta: { type: arguments_delta, arguments: '{"at":' } }
        - { event_type: step.delta, index: 0, delta: { type: arguments_delta } }
        - { event_type: step.delta, index: 0, delta: { type: arguments_delta, arguments: '"noon"}' } }
        - { event_type: step.stop, index: 0 }
        - { event_type: step.delta, index: 0, delta: { type: arguments_delta, arguments: "late" } }
        - { event_type: step.start, index: 1, step: { type: function_call, id: sound-1, name: sound, arguments: {} } }
        - { event_type: step.stop, index: 1 }
        - { event_type: interaction.completed, interaction: { id: tide, status: completed } }
  # Signatures on the start of a step and within a call.
  - { call: ask, args: { stream: true, fields: {} } }
  - interaction:
      events:
        - { event_type: interaction.created, interaction: { id: tide, status: in_progress } }
        - { event_type: step.start, index: 0, step: { type: thought, signature: b25l } }
        - { event_type: step.stop, index: 0 }
        - {
            event_type: step.start,
            index: 1,
            step: { type: function_call, id: gauge-1, name: gauge, arguments: {}, signature: dHdv },
          }
        - { event_type: step.stop, index: 1 }
        - { event_type: step.start, index: 2, step: { type: function_call, id: sound-1, name: sound, arguments: {} } }
        - { event_type: step.delta, index: 2, delta: { type: thought_signature, signature: c2l4 } }
        - { event_type: step.stop, index: 2 }
        - { event_type: interaction.completed, interaction: { id: tide, status: completed } }
  # Nothing at all.
  - { call: ask, args: { stream: true, fields: {} } }
  - interaction:
      events:
        - { event_type: interaction.created, interaction: { id: tide, status: in_progress } }
        - { event_type: interaction.completed, interaction: { id: tide, status: completed } }
  # Updates of the status, which also name the interaction.
  - { call: ask, args: { stream: true, fields: {} } }
  - interaction:
      events:
        - { event_type: interaction.status_update, interaction_id: ebb, status: in_progress }
        - { event_type: interaction.status_update, interaction_id: ebb, status: requires_action }
        - { event_type: step.delta, index: 0, delta: { type: text, text: Low. } }
        - { event_type: interaction.status_update, interaction_id: ebb, status: completed }
  # A failure.
  - { call: ask, args: { stream: true, fields: {} } }
  - interaction:
      events:
        - { event_type: interaction.status_update, interaction_id: ebb, status: failed }
  # Errors with and without a reason.
  - { call: ask, args: { stream: true, fields: {} } }
  - interaction:
      events:
        - { event_type: interaction.created, interaction: { id: tide, status: in_progress } }
        - { event_type: error, error: { code: quota, message: Too many. } }
        - { event_type: error }
  # A failure with a reason, and an error whose reason is not nested.
  - { call: ask, args: { stream: true, fields: {} } }
  - interaction:
      events:
        - {
            event_type: interaction.status_update,
            interaction_id: ebb,
            status: failed,
            error: { code: quota, message: Too many. },
          }
        - { event_type: error, code: busy, message: Later. }
  # A thought and text come between the start of a call and its arguments.
  - { call: ask, args: { stream: true, fields: {} } }
  - interaction:
      events:
        - { event_type: interaction.created, interaction: { id: tide, status: in_progress } }
        - { event_type: step.start, index: 0, step: { type: function_call, id: gauge-1, name: gauge, arguments: {} } }
        - { event_type: step.start, index: 1, step: { type: thought } }
        - { event_type: step.delta, index: 2, delta: { type: text, text: Wait. } }
        - { event_type: step.delta, index: 1, delta: { type: thought_signature, signature: b25l } }
        - { event_type: step.delta, index: 0, delta: { type: arguments_delta, arguments: '{"at":"dusk"}' } }
        - { event_type: step.stop, index: 1 }
        - { event_type: step.stop, index: 0 }
        - { event_type: step.delta, index: 1, delta: { type: thought_signature } }
        - { event_type: interaction.completed, interaction: { id: tide, status: completed } }
  - Done.
expect:
  results:
    - response:
        {
          responses:
            {
              $contains:
                {
                  partial: false,
                  content: { parts: [{ thoughtSignature: b25l }, { text: High }, { text: " tide." }] },
                },
            },
        }
    - response: { responses: { $contains: { turnComplete: true, content: { parts: { $count: 4 } } } } }
    - response:
        {
          responses:
            {
              $contains:
                { content: { parts: [{ functionCall: { args: { at: noon } } }, { functionCall: { name: sound } }] } },
            },
        }
    - ask
    - response: { responses: [{ finishReason: STOP, interactionId: tide }] }
    - response: { responses: { $contains: { partial: true, interactionId: ebb } } }
    - response: { responses: [{ errorCode: UNKNOWN_ERROR }] }
    - response: { responses: [{ errorCode: quota }, { errorCode: UNKNOWN_ERROR }] }
    - ask
    - response:
        { responses: { $contains: { content: { parts: { $contains: { functionCall: { args: { at: dusk } } } } } } } }
