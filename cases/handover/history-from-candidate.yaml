about: Earlier turns reach the model after a hand-over from the candidate.
agent: plain_chat
via: [server, run]
store: postgres
queries: [My name is Ada, { handoverFrom: candidate }, What is my name?]
model: [Hello Ada., Ada.]
expect:
  turns:
    2:
      requests: [{ history: [{ text: My name is Ada }, { text: Hello Ada. }, { text: "What is my name?" }] }]
