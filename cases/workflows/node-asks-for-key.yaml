about: A node that needs an API key asks for it, and runs only when it has the answer.
agent: node_with_key
via: server
queries: [My coat, { answer: adk_request_credential, with: { result: brass } }]
expect:
  turns: { 1: { outputs: [] }, 2: { outputs: [opened with brass] } }
