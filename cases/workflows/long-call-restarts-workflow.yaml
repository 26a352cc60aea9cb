about: The answer to an agent node's long-running call resumes that node, and the node before it does not run again.
agent: long_call_in_node
via: server
queries: [My dog is tired, { answer: send_to_lab, with: { iron: low } }]
model: [{ call: send_to_lab }, He needs iron.]
expect:
  state: { samples: 1 }
  turns:
    2: { requests: [{ history: { $contains: { result: { iron: low } } } }] }
