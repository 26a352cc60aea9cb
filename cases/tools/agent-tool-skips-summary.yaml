about: An agent tool that skips summarisation ends the turn with its own answer.
agent: agent_tools
queries: [Can I come in?]
model:
  - { call: pilot, args: { request: May the ship come in } }
  - { when: Advise the skipper, text: Wait an hour. }
  - The pilot says to wait.
expect:
  results: [{ response: { result: Wait an hour. } }]
  requests: { $count: 2 }
