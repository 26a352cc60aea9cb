title: adk-python also compacts at the end of a turn, and adk-js only before a model call
status: intended
basis: The docstring of `token_threshold` in adk-python's `apps/_configs.py` describes compaction after an invocation.
harm: medium
topics: [sessions, prompts]
reason: With the same threshold and retention, adk-python writes its summary before the user's next message exists. It so keeps one more event whole, and may ask for more summaries.
workaround: Set `eventRetentionSize` for what the model needs in adk-js, where the user's new message counts among the retained events.
where:
  py: apps/compaction.py
  js: agents/processors/context_compactor_request_processor.js
versions: [py@2.17.1, js@2.0.0]
