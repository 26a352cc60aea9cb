about: Earlier turns reach the model after a hand-over from the reference.
agent: plain_chat
via: [server, run]
store: postgres
queries: [My name is Ada, { handoverFrom: reference }, What is my name?]
model: [Hello Ada., Ada.]
expect:
  turns:
    2:
      requests: [{ history: [{ text: My name is Ada }, { text: Hello Ada. }, { text: "What is my name?" }] }]
