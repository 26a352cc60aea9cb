about: A summariser sends the agent's own prompt, followed by the events.
agent: summary_prompt
via: server
queries: [A barge at dawn, A yacht at noon]
model:
  - { text: Barge logged., when: Keep the log, usage: { promptTokenCount: 1200 } }
  - { text: A barge passed., asked: A barge at dawn, turn: 2 }
  - { text: Yacht logged., when: Keep the log }
expect:
  requests: [{}, { history: [{ text: { $contains: Shorten this log. } }] }, {}]
