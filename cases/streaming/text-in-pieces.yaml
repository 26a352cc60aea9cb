about: Streamed text reaches the client in pieces, and only the whole answer is saved.
agent: plain_chat
via: server
streaming: true
queries: [Hello]
model: [{ chunks: ["Wel", "come ", in.] }]
expect:
  partials: ["Wel", "come ", in.]
  texts: [Welcome in.]
  events: { $lacks: { partial: true } }
