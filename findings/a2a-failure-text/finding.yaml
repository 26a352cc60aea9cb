title: adk-js sends an exception's text to the A2A client, and adk-python only an id for its log
status: bug
harm: high
topics: [a2a, errors]
reason: adk-python withholds the text on purpose, because it can name paths and repeat payloads. On adk-js any client of the task reads it. This holds for both of adk-python's executors.
workaround: Serve the adk-js agent with your own `A2AAgentExecutor`. In its `afterExecuteCallback`, replace the message of a failed status and delete `adk_error_message` from the update's metadata.
where:
  py: a2a/executor/a2a_agent_executor.py
  js: a2a/agent_executor.js
versions: [py@2.17.1, js@2.0.0]
