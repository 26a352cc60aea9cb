about: Plain text sent to a workflow that waits for a confirmation starts a new run, and is not the paused node's output.
agent: gate_in_sequence_node
via: server
queries: [Buy the lamp, When do you close?]
model: [{ turn: 1, call: charge_card }, { turn: 2, text: At six. }]
expect:
  turns:
    1: { confirmations: [charge_card], outputs: [] }
    2: { texts: { $contains: At six. }, outputs: [{ payment: null }] }
