title: A name that two of a skill toolset's additional tools share fails the run in adk-js
status: intended
basis: A test in adk-js's `skill_toolset_test.ts` expects the error.
harm: high
topics: [skills, tools, errors]
reason: adk-js throws `Duplicate tool name` once a skill that asks for any additional tool is loaded. adk-python lets the later tool replace the earlier.
workaround: Give each additional tool its own name, also across additional toolsets.
where:
  py: tools/skill_toolset.py
  js: tools/skill/skill_toolset.js
versions: [py@2.17.1, js@2.0.0]
