title: The skill tools call their arguments `skill_name` and `file_path` in adk-python, and `name` and `path` in adk-js
status: bug
harm: medium
topics: [skills, tools, schemas]
reason: "`load_skill` takes `name` in adk-js, and `load_skill_resource` takes and returns `path`. A prompt, callback or recorded call that names the argument fits only one runtime."
workaround: Read both names in callbacks. In a case's script, give both.
where:
  py: tools/skill_toolset.py
  js: tools/skill/load_skill_tool.js
versions: [py@2.17.1, js@2.0.0]
