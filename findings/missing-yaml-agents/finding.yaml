title: adk-js's `run`, `web` and `api_server` load no agent that is declared in YAML
status: gap
harm: medium
topics: [workflows]
reason: Only its `integration conformance` command reads such files. To be run or served, a declared agent or graph must be rewritten as code.
workaround: Build the same `LlmAgent` or `Workflow` in TypeScript, and export it as `rootAgent`.
where:
  py: agents/config_agent_utils.py
  js: utils/agent_loader.js, in adk-devtools
feature: yamlAgents
versions: [py@2.17.1, js@2.0.0]
