about: A call's arguments arrive in pieces, and the tool runs once with all of them.
sample: tools/hello_world_stream_fc_args
agent: function_tools
via: server
streaming: true
queries: [Any rice?]
model:
  - chunks:
      - parts: [{ functionCall: { name: count_item, willContinue: true } }]
      - parts:
          [
            {
              functionCall:
                { partialArgs: [{ jsonPath: $.item, stringValue: ri, willContinue: true }], willContinue: true },
            },
          ]
      - parts: [{ functionCall: { partialArgs: [{ jsonPath: $.item, stringValue: ce }] } }]
  - Four packs.
expect:
  calls: [{ name: count_item, args: { item: rice } }]
  results: [{ response: { count: 4 } }]
