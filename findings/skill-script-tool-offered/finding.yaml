title: adk-js offers `run_skill_script` when no script can be run
status: intended
basis: The docstring of adk-python's `_offers_script_tool` ties the offer to whether a call can succeed.
harm: medium
topics: [skills, tools]
reason: adk-python leaves the tool out unless there is a code executor or an environment, and a skill that may have a script. adk-js always declares it, so the model can call a tool that only returns an error.
workaround: Remove the declaration in a before-model callback.
where:
  py: tools/skill_toolset.py
  js: tools/skill/skill_toolset.js
versions: [py@2.17.1, js@2.0.0]
