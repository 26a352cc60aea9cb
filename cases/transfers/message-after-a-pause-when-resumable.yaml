about: In a resumable app, the user types past the question of a sub-agent that cannot hand back.
agent: message_after_a_pause_when_resumable
via: server
queries:
  - I need my bag.
  - Never mind.
model:
  - turn: 1
    when: Act as reception.
    transfer: porter
  - turn: 1
    when: Act as porter.
    call: open_locker
  - turn: 2
    when: Act as porter.
    text: It stays locked.
  - turn: 2
    when: Act as reception.
    text: Anything else?
expect:
  outcome: completed
