about: A task node asks the user something while a node of another branch has yet to start.
agent: task_beside_branch
queries: [I need a shelf.]
model: ["Which wood?"]
expect:
  outputs: []
