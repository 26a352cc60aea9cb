about: Loading a skill gives its instructions and unlocks its tool. The script names the skill in both runtimes' spellings.
agent: skill_tools
queries: [Bake a loaf]
model:
  - { call: load_skill, args: { skill_name: brioche, name: brioche } }
  - { call: load_skill, args: { skill_name: sourdough, name: sourdough } }
  - { call: heat_oven }
  - It is in the oven.
expect:
  results:
    - response: { error_code: SKILL_NOT_FOUND }
    - response: { instructions: Feed the starter first. }
    - response: { degrees: 240 }
