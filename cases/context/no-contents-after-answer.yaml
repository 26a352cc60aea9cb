about: An agent that is shown no history still sees the user's request when its long-running call is answered.
agent: long_call_without_history
via: server
queries: [My dog is tired, { answer: send_to_lab, with: { iron: low } }]
model: [{ call: send_to_lab }, He needs iron.]
expect:
  turns:
    2: { requests: [{ history: { $contains: { text: My dog is tired } } }] }
