about: A task agent's result takes the default route to an agent node, which stops at a gate.
agent: task_agent_then_gate
sample: workflows/agent_in_workflow
queries: [I am Kim]
model: [{ call: finish_task, args: { name: Kim } }, { when: Read the file, call: open_file }]
expect:
  routes: [listed]
  confirmations: [open_file]
  state: { opened: { $absent: true } }
