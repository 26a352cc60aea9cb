title: adk-js has no context-cache setting
status: gap
harm: low
topics: [models, prompts]
reason: Long instructions and tool lists are sent in full with every request, and events carry no cache metadata.
where:
  py: models/gemini_context_cache_manager.py
  js: apps/app.js
feature: contextCacheConfig
versions: [py@2.17.1, js@2.0.0]
