title: adk-js has no `DebugLoggingPlugin`
status: gap
reason: Requests, responses and events cannot be dumped to a file without writing a plugin.
where:
  py: plugins/debug_logging_plugin.py
  js: index.js
feature: DebugLoggingPlugin
versions: [py@2.17.1, js@2.0.0]
