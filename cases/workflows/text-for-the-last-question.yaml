about: The user types text while a workflow's last node waits.
agent: text_for_the_last_question
via: server
queries:
  - Hello.
  - yes
