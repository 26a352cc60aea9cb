about: The user types text while a workflow's last node waits.
agent: text_for_the_last_question
via: server
queries:
  - Hello.
  - yes
expect:
  turns: { 2: { calls: [adk_request_input] } }
