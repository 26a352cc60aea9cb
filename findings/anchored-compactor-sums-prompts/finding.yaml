title: adk-js's anchored compactor adds up the sizes of all prompts, and so compacts early
status: bug
basis: The doc comment of its `tokenThreshold` makes it a limit on the size of the history, which the sum overstates.
harm: medium
topics: [sessions, prompts]
reason: Each reply's `promptTokenCount` already covers the history before it, so the sum counts old messages many times. The token-based compactors of both runtimes go by the latest prompt.
workaround: Use `TokenBasedContextCompactor`.
where:
  py: apps/compaction.py
  js: context/anchored_context_compactor.js
versions: [py@2.17.1, js@2.0.0]
