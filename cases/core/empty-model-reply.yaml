about: The model answers with no candidates.
agent: greeter
queries: [Hello]
model: [{ http: 200 }]
expect: { outcome: completed, texts: [], requests: { $count: 1 } }
