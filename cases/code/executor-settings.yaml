about: The built-in executor adds its tool to a request for Gemini, refuses other models, and runs nothing itself.
agent: executor_settings
queries: [Who can run code?]
model:
  - calls:
      - { call: offer_code, args: { model: gemini-2.5-flash, searches: false } }
      - { call: offer_code, args: { model: gemini-2.5-flash, searches: true } }
      - { call: offer_code, args: { model: other-model, searches: false } }
      - { call: offer_code, args: { model: "", searches: false } }
      - { call: describe_executors }
  - Only Gemini.
expect:
  results:
    - response: { tools: [{ codeExecution: {} }] }
    - response: { tools: [{ googleSearch: {} }, { codeExecution: {} }] }
    - response: { refused: true }
    - response: { refused: true }
    - response: { settings: [&plain { files: false, stateful: false, attempts: 2 }, *plain], local: ["", "", []] }
