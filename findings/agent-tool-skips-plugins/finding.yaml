title: adk-js runs an agent tool without the app's plugins
status: bug
basis: The doc comment of adk-js's `BasePlugin` says that plugins apply globally, yet a guard misses the inner agent's model and tool calls.
harm: high
topics: [plugins, tools]
reason: adk-python hands its plugins to the runner of an agent tool, unless `include_plugins` is off. adk-js builds that runner without them, so a plugin that guards models or tools does not see what the inner agent does.
workaround: Give the inner agent the plugin's checks as callbacks of its own.
where:
  py: tools/agent_tool.py
  js: tools/agent_tool.js
versions: [py@2.17.1, js@2.0.0]
