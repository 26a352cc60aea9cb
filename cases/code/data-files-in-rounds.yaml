about: Each uploaded table is explored once, a success clears the count of failures, and two failures in a row end the exploring.
agent: data_file_rounds
via: server
# adk-python hashes the session's id, and adk-js takes it as it is.
volatile: [execution_session_id]
queries:
  - parts:
      - &fail { inlineData: { mimeType: text/csv, data: ZmFpbCE= } } # fail!
      - &picture { inlineData: { mimeType: image/png, data: /wE= } }
      - { inlineData: { mimeType: text/csv, data: ZHJhdyE= } } # draw!
      - *picture
      - { executableCode: { language: PYTHON, code: print(1) } }
  - parts: [*fail, *picture, *fail, *picture, { codeExecutionResult: { outcome: OUTCOME_OK, output: "1" } }]
model:
  - { when: Measure, call: review }
  - { when: Measure, parts: [{ text: One table was empty. }, { inlineData: { mimeType: text/csv, data: YSxiCg== } }] }
  - { when: File the papers, text: Filed. }
  - { when: Measure, call: review }
  - { when: Measure, text: Both were empty. }
  - { when: File the papers, text: Filed. }
expect:
  events: { $lacks: { invocationId: "" } }
  artifacts: [{ name: map.png, version: 0 }]
  turns:
    1: { results: [{ response: { handed: [{ name: data_1_1.csv }, { name: data_1_3.csv }], failures: [] } }] }
    2: { results: [{ response: { handed: { $count: 2 }, failures: [2] } }] }
