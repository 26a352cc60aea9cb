about: Two turns of plain text, with the first turn in the history of the second.
agent: plain_chat
state: { museum: tram }
queries: [Hello, When do you close?]
model: [Welcome in., At five.]
expect:
  authors: [greeter]
  finalText: At five.
  requests:
    - { instruction: Welcome the visitor to the tram museum. }
    - { history: [{ text: Hello }, { text: Welcome in. }, { text: When do you close? }] }
