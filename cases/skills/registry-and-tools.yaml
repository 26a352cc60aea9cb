about: A registry is asked once a turn for a skill, its failures reach the model, and each loaded skill adds its own tools.
agent: skill_registry
queries: [Show the scan, Show it again, Bake two loaves, Try the rest]
model:
  - {
      call: load_skill_resource,
      args: { skill_name: album, file_path: references/scan.png, path: references/scan.png },
    }
  - Here.
  - { call: count_fetches }
  - {
      call: load_skill_resource,
      args: { skill_name: album, file_path: references/scan.png, path: references/scan.png },
    }
  - { call: close_skills }
  - {
      call: load_skill_resource,
      args: { skill_name: album, file_path: references/scan.png, path: references/scan.png },
    }
  - { call: count_fetches }
  - Here.
  - { call: load_skill, args: { skill_name: rye, name: rye } }
  - { call: load_skill, args: { skill_name: spelt, name: spelt } }
  - { call: load_skill, args: { skill_name: spelt, name: spelt } }
  - { call: sift }
  - { call: count_fetches }
  - Baked.
  - calls:
      - { call: load_skill, args: { skill_name: brioche, name: brioche } }
      - { call: load_skill_resource, args: { skill_name: brioche, file_path: assets/a.png, path: assets/a.png } }
      - { call: load_skill_resource, args: { file_path: assets/a.png, path: assets/a.png } }
      - { call: load_skill_resource, args: { skill_name: rye, file_path: scripts/none.sh, path: scripts/none.sh } }
      - { call: search_skills }
      - { call: search_skills, args: { query: loaf } }
      - { call: list_skills }
      - { call: try_empty_toolset, args: { shelved: true } }
      - { call: try_empty_toolset, args: { shelved: false } }
  - Tried.
expect:
  turns:
    2:
      results:
        - response: { fetched: [album] }
        - load_skill_resource
        - close_skills
        - load_skill_resource
        - response: { fetched: [album, album] }
    3:
      results: [load_skill, load_skill, load_skill, sift, { response: { fetched: [spelt] } }]
      state: { _adk_activated_skill_baker: [rye, spelt] }
      requests:
        - tools: { $lacks: heat_oven }
        - tools: { $contains: heat_oven, $lacks: sift }
        - tools: { $contains: sift, $lacks: whisk }
        - {}
        - {}
        - {}
    4:
      results:
        - response: { error_code: REGISTRY_ERROR, error: { $contains: The shelf is bare. } }
        - response: { error_code: REGISTRY_ERROR, error: { $contains: The shelf is bare. } }
        - response: { error: { $contains: required } }
        - response: { error_code: RESOURCE_NOT_FOUND }
        - response: { error_code: INVALID_ARGUMENTS }
        - response: { error_code: REGISTRY_ERROR, error: { $contains: The index is lost. } }
        - response: { result: { $contains: "&lt;rye&gt;" } }
        - response: { guided: [load_skill, search_skills], search: Searches the shelf. }
        - response: { guided: [load_skill], refused: { $contains: requires a configured skill registry } }
