title: Only adk-js leaves installed packages and compiled files out of a skill
status: undecided
harm: low
topics: [skills, library]
reason: adk-js has lists of folders and endings to ignore, such as `node_modules` and `.pyc`. adk-python ignores only `__pycache__`, so the rest become resources.
workaround: Keep build output outside a skill's folder.
where:
  py: skills/_utils.py
  js: skills/loader.js
versions: [py@2.17.1, js@2.0.0]
