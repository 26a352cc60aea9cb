about: Arguments that are streamed in pieces may hold lists, and keys of any name.
agent: progressive_notes
via: server
streaming: true
env: { ADK_ENABLE_PROGRESSIVE_SSE_STREAMING: "1" }
queries: [Who won?, Who else?]
model:
  - turn: 1
    chunks:
      - parts: [{ functionCall: { name: note, willContinue: true } }]
      - parts:
          - functionCall:
              partialArgs:
                - { jsonPath: $.facts.driver, stringValue: Kim }
                - { jsonPath: $.facts.constructor, stringValue: Alder }
                - { jsonPath: $.facts.prototype, boolValue: true }
  - { turn: 1, text: Kim did. }
  - turn: 2
    chunks:
      - parts: [{ functionCall: { name: note, willContinue: true } }]
      - parts:
          - functionCall:
              partialArgs:
                - { jsonPath: "$.facts.podium[0]", stringValue: Kim }
                - { jsonPath: "$.facts.podium[1]", stringValue: Lee }
  - { turn: 2, text: Lee. }
expect:
  calls: [{ args: { facts: { driver: Kim } } }, note]
  texts: [Kim did., Lee.]
