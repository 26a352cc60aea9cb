about: A graph is declared in YAML, and each command is given that file.
sample: workflows/loop_config
agent: { py: agents/py/yaml_workflow, ts: agents/py/yaml_workflow/root_agent.yaml }
queries: [Rain]
model: [Rain on the roof., Fine.]
expect:
  authors: [writer, reviewer]
