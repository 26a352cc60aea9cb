about: With progressive streaming on, the last response holds every part in order, and each call has its own id, signature and arguments.
agent: model_in_tool
env: { ADK_ENABLE_PROGRESSIVE_SSE_STREAMING: "1" }
queries: [Ask the expert]
model:
  # Text and thoughts take turns.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - One
      - parts: [{ text: Hm, thought: true }]
      - parts: [{ text: m., thought: true }]
      - Two
      - " more"
  # Two calls in pieces after text, the first signed twice.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - Booking.
      - parts: [{ functionCall: { id: book-1, name: book, willContinue: true }, thoughtSignature: b25l }]
      - parts:
          [
            {
              functionCall:
                {
                  id: book-1,
                  willContinue: true,
                  partialArgs:
                    [
                      { jsonPath: $.guest.name, stringValue: Ki },
                      { jsonPath: $.guest.age, numberValue: 0 },
                      { stringValue: lost },
                      { jsonPath: $.empty },
                    ],
                },
              thoughtSignature: dHdv,
            },
          ]
      - parts:
          [
            {
              functionCall:
                {
                  id: book-1,
                  partialArgs:
                    [
                      { jsonPath: $.guest.name, stringValue: m },
                      { jsonPath: $.note, nullValue: NULL_VALUE },
                      { jsonPath: $.guest.age, stringValue: none },
                      { jsonPath: $.name, stringValue: Lear },
                      { jsonPath: $.seat.name, stringValue: A },
                      { jsonPath: $, stringValue: all },
                    ],
                },
              thoughtSignature: dHdv,
            },
          ]
      - parts:
          [
            {
              functionCall: { id: pay-1, name: pay, partialArgs: [{ jsonPath: $.cash, boolValue: true }] },
              thoughtSignature: c2l4,
            },
          ]
      - Paid.
  # The second call has no id.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - parts: [{ functionCall: { id: book-1, name: book, partialArgs: [{ jsonPath: $.row, numberValue: 1 }] } }]
      - parts: [{ functionCall: { name: pay, partialArgs: [{ jsonPath: $.cash, boolValue: true }] } }]
  # The stream ends within a call.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - parts:
          [
            {
              functionCall:
                { id: book-1, name: book, willContinue: true, partialArgs: [{ jsonPath: $.row, numberValue: 1 }] },
            },
          ]
  # Whole calls, with and without an id.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - Now.
      - parts: [{ functionCall: { id: gauge-1, name: gauge, args: {} } }]
      - call: sound
  # A call without a name.
  - { call: ask, args: { stream: true, fields: {} } }
  - chunks:
      - parts: [{ functionCall: { args: { row: 1 } } }]
  - Done.
expect:
  results:
    - response:
        {
          responses:
            { $contains: { content: { parts: [{ text: One }, { text: Hmm., thought: true }, { text: Two more }] } } },
        }
    - response:
        {
          responses:
            {
              $contains:
                {
                  content:
                    {
                      parts:
                        [
                          { text: Booking. },
                          { thoughtSignature: b25l, functionCall: { id: book-1, args: { guest: { name: Kim } } } },
                          { thoughtSignature: c2l4, functionCall: { args: { $exactly: { cash: true } } } },
                          { text: Paid. },
                        ],
                    },
                },
            },
        }
    - ask
    - response: { responses: { $contains: { content: { parts: [{ functionCall: { args: { row: 1 } } }] } } } }
    - ask
    - response: { responses: { $contains: { partial: false, content: { $absent: true } } } }
