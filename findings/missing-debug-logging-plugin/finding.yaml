title: adk-js has no `DebugLoggingPlugin`
status: gap
harm: low
topics: [plugins]
reason: Requests, responses and events cannot be dumped to a file without writing a plugin.
workaround: Use `LoggingPlugin` for a summary in the log, or write the file from a plugin's `beforeModelCallback`, `afterModelCallback` and `onEventCallback`.
where:
  py: plugins/debug_logging_plugin.py
  js: index.js
feature: DebugLoggingPlugin
versions: [py@2.17.1, js@2.0.0]
