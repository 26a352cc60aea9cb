title: A skill tool reports a missing argument with another code and wording
status: undecided
harm: low
topics: [skills, errors]
reason: adk-python has `INVALID_ARGUMENTS` for any missing argument. adk-js has a code for each, such as `MISSING_SKILL_NAME`.
workaround: Test for `error`, and not for its code.
where:
  py: tools/skill_toolset.py
  js: tools/skill/load_skill_resource_tool.js
versions: [py@2.17.1, js@2.0.0]
