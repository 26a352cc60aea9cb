about: When one of two paused branches is answered, the other goes on waiting without asking again.
agent: questions
via: server
queries:
  - together
  - { answer: adk_request_input, args: { interruptId: colour }, with: { result: blue } }
  - { answer: adk_request_input, args: { interruptId: size }, with: { result: 40 } }
expect:
  turns: { 2: { calls: [] }, 3: { outputs: [{ ask_size: 40, ask_colour: blue }] } }
