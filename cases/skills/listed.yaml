about: The model is told how to use skills, and can list them. A skill's own tool is not offered yet.
agent: skill_tools
queries: [What can you bake?]
model: [{ call: list_skills }, Sourdough.]
expect:
  results: [{ response: { result: { $contains: Bakes with a starter &amp; time. } } }]
  requests: [{ instruction: { $contains: load_skill }, tools: { $lacks: heat_oven } }, {}]
