about: The built-in choice tool ends the turn, and the model goes on when the user has chosen.
agent: user_choice
via: server
queries: [One scoop, { answer: get_user_choice, with: { result: lemon } }]
model:
  - { call: get_user_choice, args: { options: [lemon, mint] } }
  - { text: Lemon it is., turn: 2 }
expect:
  calls: [{ name: get_user_choice, longRunning: true }]
  turns: { 1: { texts: [] }, 2: { texts: [Lemon it is.] } }
