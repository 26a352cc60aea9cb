title: "`adk run --resume` on adk-js loses the state that a session began with"
status: bug
basis: State that the saved file holds is lost without a warning, as the case `handover/initial-state-from-candidate` shows.
harm: high
topics: [sessions, state, command-line]
reason: It replays the saved events into an empty session, and ignores the file's `state`. Only what an event wrote comes back, from its own files too.
workaround: Write the first state from a callback, so that an event holds it.
where:
  py: cli/cli.py
  js: cli/cli_run.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
