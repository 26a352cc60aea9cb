about: A deleted artifact is gone with all its versions, and starts again at version 0.
agent: shared_artifacts
via: server
queries:
  - File it
  - { request: "DELETE /apps/{app}/users/{user}/sessions/{session}/artifacts/plan.txt" }
  - { request: "GET /apps/{app}/users/{user}/sessions/{session}/artifacts/plan.txt" }
  - { request: "GET /apps/{app}/users/{user}/sessions/{session}/artifacts" }
  - File it again
model:
  - { call: file_sheet, args: { name: plan.txt, text: draft } }
  - Filed.
  - { call: file_sheet, args: { name: plan.txt, text: anew } }
  - Filed.
expect:
  turns:
    3: { responses: [404] }
    4: { responses: [{ body: [] }] }
    5: { results: [{ response: { version: 0 } }] }
