about: A skill tool that is called without a name or a path, or for a skill that is not there, says so to the model.
agent: skill_tools
queries: [Bake a loaf]
model:
  - { call: load_skill }
  - { call: load_skill_resource, args: { skill_name: sourdough } }
  - { call: load_skill_resource, args: { skill_name: brioche, file_path: references/a.md, path: references/a.md } }
  - I cannot.
expect:
  errors: [{ tool: load_skill }, { tool: load_skill_resource }, { message: { $contains: brioche } }]
