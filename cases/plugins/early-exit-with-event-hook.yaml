about: A before-run hook ends the turn, and an event hook marks every event.
agent: early_exit_with_event_hook
via: server
queries:
  - Hello.
expect:
  finalText: From beforeRun.
