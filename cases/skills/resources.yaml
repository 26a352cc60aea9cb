about: A skill's texts are returned, and its picture is shown to the model. The script names each file in both runtimes' spellings.
agent: skill_tools
queries: [Show me the recipe]
model:
  - {
      call: load_skill_resource,
      args: { skill_name: sourdough, file_path: references/flour.md, path: references/flour.md },
    }
  - { call: load_skill_resource, args: { skill_name: sourdough, file_path: scripts/timer.sh, path: scripts/timer.sh } }
  - {
      call: load_skill_resource,
      args: { skill_name: sourdough, file_path: references/salt.md, path: references/salt.md },
    }
  - { call: load_skill_resource, args: { skill_name: sourdough, file_path: flour.md, path: flour.md } }
  - { call: load_skill_resource, args: { skill_name: sourdough, file_path: assets/crumb.png, path: assets/crumb.png } }
  - Here it is.
expect:
  results:
    - response: { content: Use rye. }
    - response: { content: echo ready }
    - response: { error_code: RESOURCE_NOT_FOUND }
    - response: { error_code: INVALID_RESOURCE_PATH }
    - response: { status: { $contains: Binary file } }
  requests: { $contains: { history: { $contains: { text: { $contains: assets/crumb.png } } } } }
