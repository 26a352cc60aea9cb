about: An after-model callback replaces each streamed piece, and only the whole answer should be saved.
agent: callback_overrides
via: server
streaming: true
queries: [Any news?]
model: [{ chunks: ["All ", aboard.] }]
expect:
  texts: [ALL ABOARD.]
