about: With progressive streaming on, text, code and a whole call are saved as one event, in the order in which they came.
agent: progressive_calls
via: server
streaming: true
env: { ADK_ENABLE_PROGRESSIVE_SSE_STREAMING: "1" }
queries: [One for tonight]
model:
  - chunks:
      - Counting rows.
      - parts: [{ executableCode: { language: PYTHON, code: print(3 + 4) } }]
      - Row seven.
      - { call: book, args: { play: Lear, seat: { row: 7, aisle: true } }, signature: c2lnbg== }
  - Booked.
expect:
  events:
    $contains:
      content:
        {
          parts:
            [{ text: Counting rows. }, { executableCode: {} }, { text: Row seven. }, { functionCall: { name: book } }],
        }
  results: [{ response: { ticket: "Lear, row 7" } }]
