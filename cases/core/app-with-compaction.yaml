about: An App carries a plugin and cache settings, and compacts its history after two turns.
agent: app_compaction
sample: core/app
via: server
queries: [Evening, A tea please]
model: [Good evening., One tea., The member ordered tea.]
expect:
  state: { visits: 2 }
  events: { $contains: { actions: { compaction: { $absent: false } } } }
