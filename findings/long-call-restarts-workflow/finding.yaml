title: adk-js restarts a workflow when an agent node's long-running call is answered
status: bug
basis: A valid answer to a long-running call never reaches the agent or fails the request, as `workflows/long-call-restarts-workflow-after-agent` shows.
harm: high
topics: [workflows, long-running]
reason: adk-python resumes the waiting node, but adk-js counts a run as paused only when it asked for input, a confirmation or a credential. The answer to any other long-running call becomes the input of a new run, so earlier nodes repeat their side effects and the agent never sees the result. If the first node is an agent, the request fails with HTTP 500.
workaround: Wait in a function node of its own that yields `RequestInput`, and pass its answer to the agent as input.
where:
  py: runners.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
