about: Preloading quotes a memory's time and author where it has them, and adds nothing when the service is missing, fails or finds no text.
agent: recall_tools
queries: [Mind the archive]
model:
  - call: search_each
    args:
      rows:
        across_sessions:
          query: BOAT
          sessions:
            monday:
              [
                null,
                { parts: [] },
                { parts: [&link { fileData: { fileUri: "urn:boat" } }] },
                { parts: [{ text: A }, *link, { text: Boat }] },
              ]
            friday: [{ parts: [{ text: Rain }] }, { parts: [{ text: The boat }] }]
        no_word_for_a_file: { query: undefined, sessions: { monday: [{ parts: [{ text: A }, *link] }] } }
  - call: call_each
    args:
      rows:
        found:
          tool: load
          memories: [{ content: { parts: [{ text: Red sails }] }, author: kim, timestamp: last May }]
          mentions: [Red sails, kim, last May]
        service_fails: { tool: load, memories: fails, mentions: [index is down] }
        no_service: { tool: load, mentions: [Memory service] }
        preload: { tool: preload, memories: [] }
  - call: prepare_each
    args:
      rows:
        quoted:
          tool: preload
          memories: &memories
            - { content: { parts: [{ text: Red }, { text: sails }] }, author: kim, timestamp: last May }
            - { content: { parts: [{ text: Oak hull }] } }
            - { content: {}, author: lee }
        no_text: { tool: preload, memories: [{ content: { parts: [] } }] }
        none_found: { tool: preload, memories: [] }
        service_fails: { tool: preload, memories: fails }
        no_service: { tool: preload }
        message_without_text: { tool: preload, memories: *memories, message: [*link] }
        empty_message: { tool: preload, memories: *memories, message: [] }
        announced: { tool: load, memories: [] }
        load_without_service: { tool: load }
        artifacts_without_service: { tool: artifacts }
  - Minded.
expect:
  results:
    - response:
        { across_sessions: [{ author: monday, parts: 3, dated: true }, { author: friday }], no_word_for_a_file: [] }
    - response: { service_fails: { refused: [index is down] }, no_service: { refused: [Memory service] } }
    - response:
        quoted: { quoted: ["Time: last May", "kim: Red sails", Oak hull] }
        no_text: { adds_text: false }
        service_fails: { adds_text: false }
        announced: { adds_text: true, declared: [load_memory true OBJECT] }
