about: With progressive streaming off, a stream's text is joined before its next other part or at its end, with the latest sources, token counts and finish reason.
agent: model_in_tool
env: { ADK_DISABLE_PROGRESSIVE_SSE_STREAMING: "1" }
queries: [Ask the expert]
model:
  # Thoughts and text, with sources on the first chunk.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - {
          parts: [{ text: Hm, thought: true }],
          candidate:
            {
              groundingMetadata: { webSearchQueries: [tides] },
              citationMetadata: { citationSources: [{ startIndex: 1, endIndex: 4 }] },
            },
        }
      - parts: [{ text: m., thought: true }]
      - High
      - { text: " tide.", usage: { candidatesTokenCount: 9 } }
  # Only thoughts.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - parts: [{ text: Hm., thought: true }]
  # Sources and counts come in a last chunk without text.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - Low.
      - {
          text: "",
          candidate:
            {
              groundingMetadata: { webSearchQueries: [tides] },
              citationMetadata: { citationSources: [{ startIndex: 1, endIndex: 4 }] },
            },
          usage: { candidatesTokenCount: 9 },
        }
  # Thoughts and text on both sides of a call.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - parts: [{ text: Hm., thought: true }]
      - Looking.
      - parts: [{ functionCall: { id: gauge-1, name: gauge, args: {} } }]
      - parts: [{ text: Ah., thought: true }]
      - Done.
  # Only thoughts before one call, and only text before the next.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - parts: [{ text: Hm., thought: true }]
      - parts: [{ functionCall: { id: gauge-1, name: gauge, args: {} } }]
      - Again.
      - parts: [{ functionCall: { id: sound-1, name: sound, args: {} } }]
  # Each kind of part in a chunk of its own.
  - { call: ask, args: { stream: true, fields: {} } }
  - usage: false
    chunks:
      - parts: [{ inlineData: { mimeType: image/png, data: AAEC } }]
      - parts: [{ fileData: { mimeType: image/png, fileUri: "gs://tides/a.png" } }]
      - parts: [{ executableCode: { language: PYTHON, code: print(1) } }]
      - parts: [{ codeExecutionResult: { outcome: OUTCOME_OK, output: "1" } }]
      - parts: [{ functionResponse: { name: gauge, response: { metres: 2 } } }]
  # A call without an id, and only grounding to close with.
  - { call: ask, args: { stream: true, fields: {} } }
  - usage: false
    chunks:
      - { call: gauge, candidate: { groundingMetadata: { webSearchQueries: [tides] } } }
  # Only citations to close with.
  - { call: ask, args: { stream: true, fields: {} } }
  - usage: false
    chunks:
      - {
          parts: [{ functionCall: { id: gauge-1, name: gauge, args: {} } }],
          candidate: { citationMetadata: { citationSources: [{ startIndex: 1, endIndex: 4 }] } },
        }
  # Cut off in a chunk without text.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - High
      - candidate: { finishReason: MAX_TOKENS }
  # Cut off before the last chunk.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - { text: High, candidate: { finishReason: MAX_TOKENS } }
      - { text: er, candidate: { finishReason: null } }
  # Text without token counts.
  - { call: ask, args: { stream: true, fields: {} } }
  - usage: false
    chunks:
      - Low.
  - Done.
expect:
  results:
    - response:
        { responses: { $contains: { content: { parts: [{ text: Hmm., thought: true }, { text: High tide. }] } } } }
    - response: { responses: { $contains: { partial: false, content: { parts: [{ thought: true }] } } } }
    - response:
        {
          responses:
            { $contains: { partial: false, groundingMetadata: {}, usageMetadata: { candidatesTokenCount: 9 } } },
        }
    - response: { responses: { $contains: { content: { parts: [{ text: Ah. }, { text: Done. }] } } } }
    - ask
    - response: { responses: { $contains: { content: { parts: [{ functionResponse: {} }] } } } }
    - ask
    - ask
    - response: { responses: { $contains: { errorCode: MAX_TOKENS, partial: false } } }
    - response: { responses: { $contains: { content: { parts: [{ text: Higher }] } } } }
    - response: { responses: { $contains: { partial: false } } }
