about: Three overlapping requests each end in their own state.
agent: scripted_task_states
via: a2a
a2aExecutor: [legacy, new]
queries:
  - fresh: [error wait wait, wait clear wait wait, input wait]
expect:
  tasks:
    - { state: failed }
    - { state: completed, content: { $lacks: { name: ask_dispatcher } } }
    - { state: input-required, content: { $lacks: { text: Line clear. } } }
