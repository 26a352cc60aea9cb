about: A streamed answer has a thought signature, which the next request hands back.
agent: signed_text
via: server
streaming: true
queries:
  - Hello.
  - yes
model:
  - turn: 1
    text: Answer 79.
    signature: c2lnbmVk
  - turn: 2
    text: Answer 32.
expect:
  texts: [Answer 79., Answer 32.]
