title: adk-js loses the event after a summary when both have the same millisecond
status: bug
basis: "`getActiveEvents` is documented to return the events since the last compaction, and it drops one of them."
harm: high
topics: [sessions, prompts]
reason: A summary stands for every event up to the time of its last one. adk-js counts in milliseconds, and stamps a reply before it calls the model, so the reply often has the time of the message that it answers. It is then neither summarised nor sent. Whether that happens varies from run to run.
workaround: Give the agent an instruction function that waits a few milliseconds.
where:
  py: apps/compaction.py
  js: context/compaction_utils.js
intermittent: true
versions: [py@2.17.1, js@2.0.0]
