about: Of parallel calls only the first is signed, as Gemini 3 does it, and the signature goes back with that call.
agent: function_tools
queries: [Count the rice and the oats]
model:
  - calls: [{ call: count_item, args: { item: rice } }, { call: count_item, args: { item: oats } }]
    signature: c2lnbmVk
    signed: 1
  - Both are counted.
expect:
  requests:
    - {}
    - history: [{}, { call: { item: rice }, signature: c2lnbmVk }, { signature: { $absent: true } }, {}, {}]
