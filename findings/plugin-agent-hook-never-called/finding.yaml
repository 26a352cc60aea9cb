title: adk-js never calls a plugin's before-agent hook
status: bug
reason: The plugin manager has the method, but no agent calls it. A plugin that guards or counts agents does nothing, without any error.
where:
  py: agents/base_agent.py
  js: agents/base_agent.js
versions: [py@2.17.1, js@2.0.0]
