about: An agent that is called as a tool reads and writes its caller's artifacts.
agent: agent_tool_artifacts
queries: [Engrave it twice]
model:
  - { call: engrave, args: { words: Ada } }
  - { call: engraver, args: { request: Make it Ida } }
  - { call: engrave, args: { words: Ida } }
  - Changed.
  - Ready.
expect:
  artifacts: [{ name: plate.txt, version: 0 }, { name: plate.txt, version: 1 }]
  requests:
    { $contains: { agent: engraver, history: { $contains: { $contains: { before: Ada, files: [plate.txt] } } } } }
