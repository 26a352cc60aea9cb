title: "`run_skill_script` reports with other keys in each runtime"
status: undecided
harm: medium
topics: [skills, tools, errors]
reason: Beside what was printed, adk-python gives the skill, the file and a `status`, and adk-js the files that were made and their folder. A refusal has `error_code` in adk-python and in adk-js's other skill tools, but `errorCode` here.
workaround: Read `stdout`, `stderr` and `error`, which both have.
where:
  py: tools/skill_toolset.py
  js: tools/skill/run_skill_script_tool.js
versions: [py@2.17.1, js@2.0.0]
