title: adk-js has no `MultimodalToolResultsPlugin`
status: gap
harm: medium
topics: [multimodal, plugins, tools]
reason: An app that relies on the plugin to show the model the media that a tool returns does not load.
workaround: Have the tool save the media as an artifact, and give the agent `LOAD_ARTIFACTS` to look at it.
where:
  py: plugins/multimodal_tool_results_plugin.py
  js: index.js
feature: MultimodalToolResultsPlugin
versions: [py@2.17.1, js@2.0.0]
