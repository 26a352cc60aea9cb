title: Skills are listed with other white space, and only adk-python gives their unset fields as null
status: undecided
harm: low
topics: [skills, tools]
reason: "`list_skills` indents its XML in adk-js, and puts each value on a line of its own in adk-python. A skill's front matter has `license`, `compatibility` and `allowed_tools` in adk-python even when they are not set."
workaround: Treat a missing field as null.
where:
  py: skills/prompt.py
  js: skills/prompt.js
versions: [py@2.17.1, js@2.0.0]
