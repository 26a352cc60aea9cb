about: The Interactions API gets every kind of part, tool and setting, and only what is new when a conversation continues.
agent: model_in_tool
env: { API: interactions }
queries: [Ask the expert]
model:
  # A new conversation with every kind of part.
  - call: ask
    args:
      stream: false
      fields:
        contents:
          - role: user
            parts:
              - text: Look.
              - inlineData: { mimeType: image/png, data: AAEC }
              - inlineData: { mimeType: audio/wav, data: AAED }
              - fileData: { mimeType: video/mp4, fileUri: "gs://tides/wave.mp4" }
              - fileData: { mimeType: application/pdf, fileUri: "gs://tides/table.pdf" }
              - videoMetadata: { fps: 1 }
          - role: model
            parts:
              - { thought: true, thoughtSignature: b25l }
              - executableCode: { language: PYTHON, code: print(1) }
              - text: Running it.
              - videoMetadata: { fps: 1 }
          - role: user
            parts:
              - codeExecutionResult: { outcome: OUTCOME_OK, output: "1" }
              - codeExecutionResult: { outcome: OUTCOME_FAILED, output: No. }
              - codeExecutionResult: { outcome: OUTCOME_DEADLINE_EXCEEDED }
          - { role: model, parts: [{ functionCall: { id: gauge-1, name: gauge, args: { at: noon } } }] }
          - { role: user, parts: [{ functionResponse: { id: gauge-1, name: gauge, response: { metres: 2 } } }] }
        config:
          systemInstruction:
            { parts: [{ text: Be brief. }, { inlineData: { mimeType: image/png, data: AAEC } }, { text: Be kind. }] }
          topK: 3
          temperature: 0
          tools:
            - codeExecution: {}
            - functionDeclarations:
                - name: gauge
                  description: Reads the gauge.
                  parameters: { type: OBJECT, properties: { at: { type: STRING } }, required: [at] }
                - { name: sound, parametersJsonSchema: { type: object, properties: { deep: { type: boolean } } } }
                - { name: wait, parameters: { type: OBJECT } }
  - Two metres.
  # It continues with two messages.
  - call: ask
    args:
      stream: false
      fields:
        after: interaction-reply-2
        contents:
          - { role: user, parts: [{ text: Look. }] }
          - { role: model, parts: [{ functionCall: { id: gauge-1, name: gauge, args: {} } }] }
          - { role: user, parts: [{ text: And now? }] }
          - { role: user, parts: [{ text: Quickly. }] }
        config: { systemInstruction: { parts: [{ inlineData: { mimeType: image/png, data: AAEC } }] } }
  - { parts: [{ functionCall: { id: sound-1, name: sound, args: {} } }] }
  # It continues with a result and a message.
  - call: ask
    args:
      stream: false
      fields:
        after: interaction-reply-4
        contents:
          - { role: model, parts: [{ functionCall: { id: sound-1, name: sound, args: {} } }] }
          - { role: user, parts: [{ functionResponse: { id: sound-1, name: sound, response: { metres: 9 } } }] }
          - { role: user, parts: [{ text: Deep? }] }
  - Deep.
  # The result follows a remark, which is not sent again.
  - call: ask
    args:
      stream: false
      fields:
        after: interaction-reply-4
        contents:
          - { role: model, parts: [{ text: Waiting. }] }
          - { role: user, parts: [{ functionResponse: { id: sound-1, name: sound, response: { metres: 1 } } }] }
  - Shallow.
  # Nothing but the result is at hand.
  - call: ask
    args:
      stream: false
      fields:
        after: interaction-reply-4
        contents: [{ role: user, parts: [{ functionResponse: { id: sound-1, name: sound, response: { metres: 5 } } }] }]
  - Fair.
  # Settings that only one runtime sends.
  - call: ask
    args:
      stream: false
      fields:
        config: { presencePenalty: 0.5, frequencyPenalty: 0.25, seed: 7 }
  - Calm.
  # A signed call in a new conversation.
  - call: ask
    args:
      stream: false
      fields:
        contents:
          - { role: user, parts: [{ text: Look. }] }
          - { role: model, parts: [{ functionCall: { id: gauge-1, name: gauge, args: {} }, thoughtSignature: dHdv }] }
          - { role: user, parts: [{ functionResponse: { id: gauge-1, name: gauge, response: { metres: 2 } } }] }
  - Rising.
  - Done.
expect:
  requests:
    $contains:
      instruction: "Be brief.\nBe kind."
      tools: { $anyOrder: [gauge, sound, wait, codeExecution] }
      config: { temperature: 0, interactionsApi: new }
  finalText: Done.
