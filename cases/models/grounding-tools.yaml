about: Each grounding tool adds itself to a request for Gemini, and refuses another model unless that check is off.
agent: grounding_by_model
queries: [Go ahead]
model:
  - calls:
      - { call: offer, args: { model: gemini-2.5-flash, beside: false, check: true } }
      - {
          call: offer,
          args: { model: projects/p/locations/l/publishers/google/models/gemini-2.5-pro, beside: true, check: true },
        }
      - { call: offer, args: { model: gemini-1.5-pro, beside: false, check: true } }
      - { call: offer, args: { model: gemini-1.5-pro, beside: true, check: true } }
      - { call: offer, args: { model: parrot, beside: false, check: true } }
      - { call: offer, args: { model: parrot, beside: true, check: false } }
      - { call: offer, args: { model: "", beside: false, check: true } }
  - calls:
      - { call: open_archive, args: { settings: {} } }
      - { call: open_archive, args: { settings: { dataStoreId: a, searchEngineId: b } } }
      - { call: open_archive, args: { settings: { dataStoreId: a, dataStoreSpecs: [{}] } } }
      - { call: open_archive, args: { settings: { searchEngineId: b } } }
      - {
          call: are_recent,
          args:
            {
              models:
                [
                  "",
                  parrot-3.0,
                  gemini-1.5-pro,
                  gemini-2,
                  gemini-2.0-flash,
                  gemini-10.1.2-pro,
                  gemini-pro,
                  gemini-3x-pro,
                  projects/p/locations/l/publishers/google/models/gemini-3-pro,
                ],
            },
        }
  - Done.
expect:
  results:
    - response:
        {
          search: { tools: [{ googleSearch: {} }] },
          corpus: { tools: [{ retrieval: { vertexRagStore: { similarityTopK: 2 } } }] },
        }
    - response: { maps: { tools: [{ codeExecution: {} }, { googleMaps: {} }] } }
    - response: { enterprise: { tools: [{ enterpriseWebSearch: {} }] } }
    - response: { shared_archive: { tools: { $count: 2 } } }
    - response: { search: { tools: refused }, maps: { tools: refused }, archive: { tools: refused } }
    - response: { maps: { tools: { $count: 2 } }, archive: { tools: { $count: 2 } } }
    - response: { search: { name: google_search } }
    - response: { refused: true }
    - response: { refused: true }
    - response: { refused: true }
    - response: { refused: false }
    - response: { recent: [gemini-2, gemini-2.0-flash, gemini-10.1.2-pro, { $contains: gemini-3-pro }] }
