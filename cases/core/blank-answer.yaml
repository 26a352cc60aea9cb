about: The model finishes normally, with nothing but a space.
agent: plain_chat
scripted: true
queries: [Hello]
model: [" "]
expect:
  requests: { $count: 1 }
