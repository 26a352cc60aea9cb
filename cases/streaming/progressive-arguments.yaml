about: With progressive streaming on and the pieces hidden, texts, numbers and flags at nested paths join into one call.
agent: progressive_calls
via: server
streaming: true
env: { ADK_ENABLE_PROGRESSIVE_SSE_STREAMING: "1" }
queries: [One for tonight]
model:
  - chunks:
      - parts: [{ functionCall: { name: book, willContinue: true } }]
      - parts:
          - functionCall:
              willContinue: true
              partialArgs: [{ jsonPath: $.play, stringValue: Ham, willContinue: true }]
      - parts:
          - functionCall:
              partialArgs:
                - { jsonPath: $.play, stringValue: let }
                - { jsonPath: $.seat.row, numberValue: 7 }
                - { jsonPath: $.seat.aisle, boolValue: false }
  - Booked.
expect:
  calls: [{ name: book, args: { play: Hamlet, seat: { row: 7, aisle: false } } }]
  results: [{ response: { ticket: "Hamlet, row 7" } }]
