about: Each callback's state write is saved with its own event, and a temporary one not at all.
agent: callback_state_writes
sample: context_management/session_state_agent
queries: [How was it?]
model: [Quiet.]
expect:
  events:
    - { author: user }
    - { actions: { stateDelta: { $exactly: { woke: true } } } }
    - { actions: { stateDelta: { $exactly: { thought: true, spoke: true } } } }
    - { actions: { stateDelta: { $exactly: { slept: true } } } }
