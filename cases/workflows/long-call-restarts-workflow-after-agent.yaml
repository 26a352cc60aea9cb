about: The answer to an agent node's long-running call resumes that node when another agent node comes first.
agent: long_call_in_second_agent_node
via: server
queries: [My dog is tired, { answer: send_to_lab, with: { iron: low } }]
model:
  - { when: Take a sample, text: A blood sample. }
  - { when: Have the sample tested, call: send_to_lab }
  - { when: Have the sample tested, text: He needs iron. }
expect:
  turns:
    2: { outcome: completed, texts: [He needs iron.] }
