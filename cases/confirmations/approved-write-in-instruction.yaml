about: An approved tool writes a key that the instruction shows.
agent: approved_write_in_template
via: server
state:
  memo: open
queries:
  - Hello.
  - approve: tool_2
model:
  - turn: 1
    call: tool_2
  - turn: 2
    text: Thanks.
expect:
  outcome: completed
