title: "`load_skill` gives the model the content of all of a skill's files in adk-js, and their names in adk-python"
status: undecided
harm: medium
topics: [skills, tools]
reason: adk-js returns the skill's resources as they are held in memory, with each binary file as a list of numbers. They then stay in every later request, whether or not the model needs them.
workaround: Replace `resources` by the files' names in an after-tool callback.
where:
  py: tools/skill_toolset.py
  js: tools/skill/load_skill_tool.js
versions: [py@2.17.1, js@2.0.0]
