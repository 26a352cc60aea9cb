about: A sub-agent of a parallel agent escalates.
agent: escalation_in_a_branch
via: server
queries:
  - Hello.
model:
  - call: tool_14
  - { text: Asked once more. }
expect:
  requests: { $count: 1 }
