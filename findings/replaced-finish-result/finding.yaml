title: When a callback replaces the result of `finish_task`, adk-python ends the turn and adk-js asks the model again
status: undecided
harm: low
topics: [workflows, callbacks]
reason: Neither takes the task for finished. adk-python's tool has still set `skipSummarization`, so the turn ends there. adk-js's has not, so its agent goes on.
workaround: Return nothing from tool callbacks for `finish_task`.
where:
  py: agents/llm/task/_finish_task_tool.py
  js: tools/finish_task_tool.js
versions: [py@2.17.1, js@2.0.0]
