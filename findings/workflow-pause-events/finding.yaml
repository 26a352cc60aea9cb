title: adk-js saves an extra event for each workflow that a pause passes through
status: intended
basis: google/adk-js#760 added the checkpoint, so that a waiting parent resumes on its original input.
harm: low
topics: [workflows, long-running]
reason: adk-js checkpoints each waiting node's input in `agentState` and repeats the pending call's id on an event without content. A client that counts `longRunningToolIds` sees one pause several times.
workaround: Have the client count distinct ids in `longRunningToolIds`.
link: https://github.com/google/adk-js/pull/760
where:
  py: workflow/_workflow.py
  js: workflow/node_runner.js
versions: [py@2.17.1, js@2.0.0]
