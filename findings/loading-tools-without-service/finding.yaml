title: Without their service, the tools that load memory and artifacts are declared without their instruction in adk-js
status: undecided
harm: medium
topics: [memory, artifacts, library]
reason: In a runner that lacks the service, adk-python still tells the model that it has memory, and `load_artifacts` fails the request. The CLIs always supply both services.
workaround: Give the runner the service, or leave the tool out.
where:
  py: tools/load_artifacts_tool.py
  js: tools/load_artifacts_tool.js
versions: [py@2.17.1, js@2.0.0]
