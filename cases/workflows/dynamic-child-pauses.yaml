about: A node that was launched from code asks for input, and its parent gets the reply.
agent: dynamic_child_pause
via: server
queries: [Let me in, { answer: adk_request_input, with: { word: swordfish } }]
expect:
  turns:
    1: { calls: [adk_request_input], outputs: [], errors: [] }
    2: { outputs: { $contains: passed with swordfish } }
