title: A typed "yes" approves a gated tool under `adk run --replay` in adk-js only
status: bug
harm: high
topics: [confirmations]
reason: The adk-js command reads the text as the approval, runs the tool and keeps the word from the model. adk-python passes it on as plain text and leaves the tool unrun. One replay file therefore performs a guarded action on one runtime and not on the other.
workaround: Test confirmations through the server, and answer them with a function response. Keep words such as "yes" and "ok" out of the replay turn that follows a request.
link: https://github.com/google/adk-js/issues/809
where:
  py: cli/cli.py
  js: cli/cli_run.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
