about: Gemini gets a request that ends with the user and holds nothing that it refuses, and every field of its reply is handed on.
agent: model_in_tool
queries: [Ask the expert]
model:
  # No contents, and a reply with sources.
  - call: ask
    args:
      stream: false
      fields:
        contents: []
        config: { labels: { team: red }, temperature: 0 }
  - {
      text: High tide.,
      candidate:
        {
          groundingMetadata: { webSearchQueries: [tides] },
          citationMetadata: { citationSources: [{ startIndex: 1, endIndex: 4 }] },
        },
    }
  # The model spoke last, and files have display names.
  - call: ask
    args:
      stream: false
      fields:
        contents:
          - role: user
            parts:
              - inlineData: { mimeType: image/png, data: AAEC, displayName: chart }
              - fileData: { mimeType: application/pdf, fileUri: "gs://tides/table.pdf", displayName: table }
          - { role: model, parts: [{ text: I see. }] }
  - { candidate: { finishReason: RECITATION, citationMetadata: { citationSources: [{ startIndex: 1, endIndex: 4 }] } } }
  # A blocked prompt.
  - { call: ask, args: { stream: false, fields: {} } }
  - promptFeedback: { blockReason: SAFETY, blockReasonMessage: Not that. }
  # No candidates.
  - { call: ask, args: { stream: false, fields: {} } }
  - http: 200
  - Done.
expect:
  results:
    - response: { responses: { $contains: { groundingMetadata: { webSearchQueries: [tides] } } } }
    - response: { responses: { $contains: { errorCode: RECITATION } } }
    - response: { responses: { $contains: { errorCode: SAFETY, errorMessage: Not that. } } }
    - response: { responses: { $contains: { usageMetadata: { totalTokenCount: 15 } } } }
