title: adk-js sends the client an old answer again when it prunes that answer's thoughts
status: bug
basis: The doc comment on adk-js's `ContextCompactorRequestProcessor.runAsync` says that it yields new events, and this one is old.
harm: medium
topics: [sessions, streaming]
reason: "`TrajectoryThoughtPruningCompactor` replaces the event by a copy, and the agent yields every event that it has not seen before. The session keeps the answer once, but the client gets it in a later turn too."
workaround: Have the client skip events whose `id` it has seen, or take the thoughts out in a `beforeModelCallback`.
where:
  py: apps/compaction.py
  js: agents/processors/context_compactor_request_processor.js
versions: [py@2.17.1, js@2.0.0]
