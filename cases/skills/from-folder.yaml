about: A skill is read from its folder, with the files beside it. The script names it in both runtimes' spellings.
agent: skill_folders
env:
  FILES: |
    {
      "own/rye/SKILL.md": "---\nname: rye\ndescription: A dark loaf.\nlicense: MIT\n---\nSoak the grain.\n",
      "own/rye/references/more/times.md": "Two hours.",
      "own/rye/assets/label.txt": "Rye",
      "own/rye/scripts/timer.sh": "echo ready"
    }
queries: [Bake a dark loaf]
model:
  - { call: load_skill, args: { skill_name: rye, name: rye } }
  - call: load_skill_resource
    args: { skill_name: rye, file_path: references/more/times.md, path: references/more/times.md }
  - { call: load_skill_resource, args: { skill_name: rye, file_path: assets/label.txt, path: assets/label.txt } }
  - It is soaking.
expect:
  results:
    - response: { instructions: Soak the grain., frontmatter: { description: A dark loaf., license: MIT } }
    - response: { content: Two hours. }
    - response: { content: Rye }
