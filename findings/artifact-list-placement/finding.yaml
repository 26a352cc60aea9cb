title: The list of artifacts is a message in adk-python, and part of the system instruction in adk-js
status: intended
harm: medium
topics: [artifacts, prompts]
reason: adk-python keeps changing text out of the system instruction so that it can be cached. On adk-js the instruction changes whenever an artifact is saved. The list itself is the same.
where:
  py: tools/load_artifacts_tool.py
  js: tools/load_artifacts_tool.js
versions: [py@2.17.1, js@2.0.0]
