agent_class: Workflow
name: declared
edges:
  - [START, writer.yaml, reviewer.yaml]
