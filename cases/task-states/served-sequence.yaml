about: A served sequence sends each agent's answer in order, and completes its task.
agent: sequential_order
via: a2a
a2aExecutor: new
queries: [Sing]
model: [La., Bom.]
expect:
  tasks: [{ state: completed, content: [{ text: La. }, { text: Bom. }] }]
