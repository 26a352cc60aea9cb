about: A registry's skills are searched and loaded. One with the name of the agent's own skill is left out.
agent: skill_folders
env:
  FILES: |
    {
      "own/rye/SKILL.md": "---\nname: rye\ndescription: A dark loaf.\n---\nSoak the grain.\n",
      "shelf/rye/SKILL.md": "---\nname: rye\ndescription: Another loaf.\n---\nBuy one.\n",
      "shelf/spelt/SKILL.md": "---\nname: spelt\ndescription: A light loaf.\n---\nKnead gently.\n"
    }
queries: [Bake a light loaf]
model:
  - { call: search_skills, args: { query: loaf } }
  - { call: load_skill, args: { skill_name: spelt, name: spelt } }
  - { call: load_skill, args: { skill_name: rye, name: rye } }
  - It is rising.
expect:
  results:
    - response: { $contains: [{ name: spelt }] }
    - response: { instructions: Knead gently. }
    - response: { instructions: Soak the grain. }
