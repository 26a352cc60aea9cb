about: A streamed interaction's text is saved once.
agent: interactions_api
via: server
streaming: true
queries: [Hello, Bye]
model: [{ turn: 1, text: Hello. }, { turn: 2, text: Bye. }]
expect:
  texts: [Hello., Bye.]
