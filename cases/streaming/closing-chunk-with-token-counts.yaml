about: A stream ends with a chunk that holds only token counts.
agent: plain_chat
via: server
streaming: true
queries: [Hello]
model: [{ chunks: ["Welcome ", in., {}] }]
expect: { texts: [Welcome in.], errors: [] }
