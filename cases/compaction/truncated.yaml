about: A history is sent whole up to its limit, and beyond it keeps its first event and its last two.
agent: truncated_history
via: server
queries: [A barge at dawn, A yacht at noon, A punt at dusk]
model:
  - Barge logged.
  - Yacht logged.
  - Punt logged.
expect:
  requests:
    - {}
    - { history: { $count: 3 } }
    - { history: [{ text: A barge at dawn }, { text: Yacht logged. }, { text: A punt at dusk }] }
  texts: [Barge logged., Yacht logged., Punt logged.]
