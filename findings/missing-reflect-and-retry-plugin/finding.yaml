title: adk-js has no reflect-and-retry plugin
status: gap
harm: medium
topics: [plugins, tools, errors]
reason: Tool failures and calls to unknown tools cannot be fed back to the model with guidance and a retry limit.
workaround: Write a plugin whose `onToolErrorCallback` counts failures and returns the guidance. It is not called for unknown tools.
where:
  py: plugins/reflect_retry_tool_plugin.py
  js: index.js
feature: ReflectAndRetryToolPlugin
versions: [py@2.17.1, js@2.0.0]
