title: A typed "yes" approves a gated tool under `adk run --replay` in adk-js only
status: intended
basis: The doc comment of `RunConfig.plainTextToolConfirmation` says that `adk run` opts in to this.
harm: high
topics: [confirmations, security]
reason: The adk-js command sets `plainTextToolConfirmation`, so the agent reads the text as the approval, runs the tool and keeps the word from the model. adk-python passes it on as plain text and leaves the tool unrun. One replay file therefore performs a guarded action on one runtime and not on the other.
workaround: Test confirmations through the server, and answer them with a function response. Keep words such as "yes" and "ok" out of the replay turn that follows a request.
where:
  py: cli/cli.py
  js: agents/processors/request_confirmation_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
