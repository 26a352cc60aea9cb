about: Artifacts are listed, and read in their last version or an earlier one.
agent: shared_artifacts
via: server
queries:
  - File it twice
  - { request: "GET /apps/{app}/users/{user}/sessions/{session}/artifacts" }
  - { request: "GET /apps/{app}/users/{user}/sessions/{session}/artifacts/plan.txt" }
  - { request: "GET /apps/{app}/users/{user}/sessions/{session}/artifacts/plan.txt/versions" }
  - { request: "GET /apps/{app}/users/{user}/sessions/{session}/artifacts/plan.txt/versions/0" }
  - { request: "GET /apps/{app}/users/{user}/sessions/{session}/artifacts/plan.txt/versions/5" }
  - { request: "GET /apps/{app}/users/{user}/sessions/{session}/artifacts/other.txt" }
  - { request: "GET /apps/{app}/users/{user}/sessions/{session}/artifacts/other.txt/versions" }
model:
  - { call: file_sheet, args: { name: plan.txt, text: draft } }
  - { call: file_sheet, args: { name: plan.txt, text: final } }
  - Filed.
expect:
  responses:
    - { body: [plan.txt] }
    - { body: { text: final } }
    - { body: [0, 1] }
    - { body: { text: draft } }
    - 404
    - 404
    - { body: [] }
