about: A thought's signature goes back to the model with the call that carried it.
agent: function_tools
queries: [Any rice?]
model:
  - parts:
      - { text: I should count., thought: true }
      - { functionCall: { name: count_item, args: { item: rice } }, thoughtSignature: c2ln+/8= }
  - Four packs.
expect:
  requests: [{}, { history: { $contains: { name: count_item, signature: c2ln+/8= } } }]
