title: An A2A task's content comes as status updates from adk-python, and as artifacts from adk-js
status: intended
basis: Comments in adk-python's `a2a_agent_executor.py` and `task_result_aggregator.py` explain the working updates and the closing artifact.
harm: medium
topics: [a2a]
reason: adk-python's legacy executor sends content and errors as working updates, and repeats the last message as the one artifact of a completed task. adk-js sends an artifact for each event with content, and so does adk-python's newer executor. The content itself is still compared.
workaround: Have the client read both status messages and artifacts, and skip the artifact that repeats the last message. Or ask for the newer executor with the `X-A2A-Extensions` header.
link: https://github.com/google/adk-python/issues/3794
where:
  py: a2a/executor/a2a_agent_executor.py
  js: a2a/agent_executor.js
versions: [py@2.17.1, js@2.0.0]
