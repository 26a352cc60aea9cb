about: An interaction's steps become parts, and its status a finish reason or an error.
agent: model_in_tool
env: { API: interactions }
queries: [Ask the expert]
model:
  # Every kind of step that the model ends with.
  - { call: ask, args: { stream: false, fields: {} } }
  - interaction:
      status: requires_action
      steps:
        - { type: thought, signature: b25l }
        - { type: model_output }
        - type: model_output
          content:
            - { type: text, text: Look. }
            - { type: video, mime_type: video/mp4, uri: "gs://tides/wave.mp4" }
            - { type: document, mime_type: application/pdf, data: AAEC }
            - { type: image, mime_type: image/png }
            - { type: hologram, mime_type: model/obj, data: AAEC }
        - { type: url_context_call, id: page-1, arguments: { urls: [] } }
        - { type: code_execution_call, id: code-1, arguments: { code: print(1), language: python } }
        - { type: function_call, id: gauge-1, name: gauge, arguments: { at: noon } }
  # The input is echoed.
  - { call: ask, args: { stream: false, fields: {} } }
  - interaction:
      steps:
        - { type: user_input, content: [{ type: text, text: Well? }] }
        - { type: model_output, content: [{ type: text, text: Calm. }] }
  # Cut off.
  - { call: ask, args: { stream: false, fields: {} } }
  - { text: Hi, candidate: { finishReason: MAX_TOKENS } }
  # Nothing at all.
  - { call: ask, args: { stream: false, fields: {} } }
  - interaction: { steps: [], usage: null }
  # A failure with its reason in both places that are read.
  - { call: ask, args: { stream: false, fields: {} } }
  - interaction:
      { status: failed, error: { code: quota, message: Too many. }, errors: [{ code: quota, message: Too many. }] }
  # A failure without a reason.
  - { call: ask, args: { stream: false, fields: {} } }
  - interaction: { status: failed }
  # A result among the steps.
  - { call: ask, args: { stream: false, fields: {} } }
  - interaction:
      steps:
        - { type: function_result, call_id: gauge-1, name: gauge, result: { metres: 2 } }
        - { type: model_output, content: [{ type: text, text: Two. }] }
  # A signed call.
  - { call: ask, args: { stream: false, fields: {} } }
  - interaction: { steps: [{ type: function_call, id: gauge-1, name: gauge, arguments: {}, signature: dHdv }] }
  - Done.
expect:
  results:
    - response:
        { responses: { $contains: { finishReason: STOP, turnComplete: true, content: { parts: { $count: 6 } } } } }
    - response: { responses: { $contains: { content: { parts: [{ text: Calm. }] } } } }
    - response: { responses: { $contains: { turnComplete: false } } }
    - response: { responses: { $contains: { content: { $absent: true } } } }
    - response: { responses: { $contains: { errorCode: quota, errorMessage: Too many. } } }
    - response: { responses: { $contains: { errorCode: UNKNOWN_ERROR } } }
    - ask
    - ask
