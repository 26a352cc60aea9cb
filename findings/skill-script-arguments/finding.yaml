title: "`run_skill_script` takes `file_path` and three kinds of arguments in adk-python, and `script_path` and one in adk-js"
status: undecided
harm: medium
topics: [skills, tools, schemas]
reason: adk-python also declares `short_options`, `positional_args` and a list as `args`. adk-js declares only a map of long options, so a skill whose instructions ask for the others fits one runtime.
workaround: Write scripts that take long options. In a case's script, give both names.
where:
  py: tools/skill_toolset.py
  js: tools/skill/run_skill_script_tool.js
versions: [py@2.17.1, js@2.0.0]
