about: A client stores an artifact by itself.
agent: shared_artifacts
via: server
queries:
  - request: "POST /apps/{app}/users/{user}/sessions/{session}/artifacts"
    body: { filename: plan.txt, artifact: { text: mine } }
expect:
  responses: [200]
