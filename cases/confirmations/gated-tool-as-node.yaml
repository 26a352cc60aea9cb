about: A gated tool that is used as a workflow node asks before it runs.
agent: gated_tool_node
queries: [Drain the lock]
expect:
  state: { open: { $absent: true } }
  calls: { $lacks: open_gate }
  events: { $contains: { longRunningToolIds: { $count: 1 } } }
