title: adk-js answers an A2A peer's request for input on a new task
status: bug
basis: The waiting task never gets its answer, which google/adk-python#4934 reports as a bug of an earlier adk-python.
harm: high
topics: [a2a, long-running]
reason: adk-python turns the peer's question into a long-running call and sends the user's text to the waiting task. adk-js shows the question as plain text and opens another task, so the first one waits for ever. A request to sign in goes the same way.
workaround: In the remote agent's `beforeRequestCallbacks`, set `params.message.taskId` when the peer's last task is `input-required`. Its id and status are in the last peer event's `customMetadata`, under `a2a:task_id` and `a2a:response`.
link: https://github.com/google/adk-python/issues/4934
where:
  py: a2a/agent/_remote_a2a_agent.py
  js: a2a/a2a_remote_agent.js
versions: [py@2.17.1, js@2.0.0]
