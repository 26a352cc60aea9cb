about: A plugin answers before the run, and counts the runs that have ended.
agent: early_exit_and_count
via: server
queries:
  - Hello.
  - Go on.
expect:
  outcome: completed
