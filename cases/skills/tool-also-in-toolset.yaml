about: A skill is loaded although an additional tool has the name of one in an additional toolset.
agent: skill_registry
env: { TWICE: sift }
queries: [Bake a loaf]
model: [{ call: load_skill, args: { skill_name: rye, name: rye } }, Baked.]
expect:
  outcome: completed
