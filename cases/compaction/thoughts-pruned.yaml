about: Thoughts are taken out of all but the last two events, and the session keeps each answer once.
agent: pruned_thoughts
via: server
queries: [A barge at dawn, A yacht at noon, A punt at dusk]
model:
  - { parts: [{ text: It sits low., thought: true }], text: Barge logged. }
  - Yacht logged.
  - Punt logged.
expect:
  requests:
    - {}
    - { history: { $contains: { thought: It sits low. } } }
    - { history: { $lacks: { thought: It sits low. } } }
  texts: [Barge logged., Yacht logged., Punt logged.]
