about: One message answers the long-running calls of two replies.
agent: two_jobs_at_once
via: server
queries:
  - Hello.
  - answer: tool_2
    with:
      status: halfway
  - - answer: tool_2
      with:
        status: done
    - answer: tool_3
      with:
        status: done
model:
  - turn: 1
    call: tool_2
  - turn: 1
    text: Begun.
  - turn: 2
    call: tool_3
  - turn: 3
    text: Both are done.
expect:
  outcome: completed
