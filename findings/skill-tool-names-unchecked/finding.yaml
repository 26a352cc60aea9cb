title: Only adk-js refuses a skill whose additional tools are not all named by text
status: bug
basis: adk-python's own error message in `skills/models.py` demands strings, and the check beside it does not.
harm: low
topics: [skills, errors, library]
reason: Both say that `adk_additional_tools` must be a list of strings, but adk-python checks only that it is a list.
workaround: Quote a name that YAML would read as a number or a flag.
where:
  py: skills/models.py
  js: skills/skill.js
versions: [py@2.17.1, js@2.0.0]
