title: In adk-js, an A2A task in which a node tool was used waits for input although it is finished
status: bug
basis: In the case `task-states/after-node-tool`, adk-js asks the client for the result of a call that it has answered itself.
harm: high
topics: [a2a, workflows]
reason: Every call to a node tool is marked as long-running, and the executor does not notice that its result has come. The task ends as `input-required`, so a client that waits for `completed` never gets it.
workaround: Wrap the workflow's work in a function tool or an agent tool.
where:
  py: a2a/executor/a2a_agent_executor.py
  js: a2a/event_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
