about: A plugin replaces the user's message, and a workflow's first node reads it.
agent: replaced_message_in_workflow
via: server
queries:
  - Hello.
expect:
  outputs: { $count: 1 }
