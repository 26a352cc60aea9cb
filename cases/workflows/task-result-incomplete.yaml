about: A task agent that finishes without a required field is told so, and finishes again.
agent: task_agent_then_gate
queries: [I am Kim]
model:
  - { call: finish_task, args: {} }
  - { call: finish_task, args: { name: Kim } }
  - { when: Read the file, text: Come in. }
expect:
  errors: [{ tool: finish_task }]
  routes: [listed]
