about: A plugin puts text in place of the user's rejection.
agent: answer_replaced_by_plugin
via: server
queries:
  - Hello.
  - reject: tool_6
model:
  - turn: 1
    call: tool_6
  - turn: 2
    text: One more answer.
expect:
  outcome: completed
