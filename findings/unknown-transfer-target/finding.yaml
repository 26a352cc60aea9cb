title: A transfer to an agent that does not exist ends the run in adk-python, and is an error event in adk-js
status: bug
basis: google/adk-js#808 calls it a bug that adk-js accepts a target which does not exist.
harm: high
topics: [transfers, errors]
reason: adk-python raises to its caller. adk-js saves the transfer and an error, and asks the same agent's model again, which has been told that the transfer was queued.
workaround: Check the name in a before-tool callback, and return an error result when there is no such agent.
link: https://github.com/google/adk-js/pull/808
upstreamFix: Merged in google/adk-js#808, which gives the model an error result and still does not end the run.
where:
  py: workflow/_dynamic_node_scheduler.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
