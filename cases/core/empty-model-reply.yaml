about: The model answers with no candidates.
agent: plain_chat
queries: [Hello]
model: [{ http: 200 }]
expect: { outcome: completed, texts: [], requests: { $count: 1 } }
