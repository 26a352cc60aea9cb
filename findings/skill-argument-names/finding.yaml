title: adk-js's `load_skill` takes `name` for adk-python's `skill_name`, and its `load_skill_resource` takes `path` for `file_path`
status: undecided
harm: medium
topics: [skills, tools, schemas]
reason: "`load_skill` takes `name` in adk-js, and `load_skill_resource` takes and returns `path`. A prompt, callback or recorded call that names the argument fits only one runtime."
workaround: Read both names in callbacks. In a case's script, give both.
where:
  py: tools/skill_toolset.py
  js: tools/skill/load_skill_tool.js
versions: [py@2.17.1, js@2.0.0]
