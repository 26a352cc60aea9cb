about: A skill is loaded although two of its additional tools have one name.
agent: skill_registry
env: { TWICE: heat_oven }
queries: [Bake a loaf]
model: [{ call: load_skill, args: { skill_name: rye, name: rye } }, Baked.]
expect:
  outcome: completed
