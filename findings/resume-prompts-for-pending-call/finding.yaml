title: After a pause, `adk run --resume` on adk-python takes the next line for the call's answer
status: intended
basis: Comments in adk-python's `run_interactively` say that it collects the user's response to each pending call.
harm: medium
topics: [command-line, long-running]
reason: Its interactive loop asks for a response to each pending call before it takes another message. adk-js's loop sends the line as text.
workaround: Test pauses through the server.
where:
  py: cli/cli.py
  js: cli/cli_run.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
