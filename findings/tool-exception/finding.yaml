title: A tool that throws ends the run in adk-python, and is reported to the model in adk-js
status: intended
basis: google/adk-js#857 traces the recovery to a deliberate commit with a test, but leaves open which runtime should change.
harm: high
topics: [tools, errors]
reason: Without a tool-error callback, adk-python lets the exception reach the caller. adk-js turns it into an error result and carries on, so a failure that stops one agent is only narrated by its twin.
workaround: Catch the error in the tool and return it as a result, so that both carry on. To end the turn on both, also set `skipSummarization` on the tool's actions.
link: https://github.com/google/adk-js/issues/857
where:
  py: flows/llm_flows/tools/_caller.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
