title: Only adk-python marks the result of `finish_task` with `skipSummarization`
status: intended
basis: A comment in adk-python's `_finish_task_tool.py` says that the mark ends the turn while the agent's after callbacks still run.
harm: low
topics: [workflows, tools]
reason: Both stop the task there, adk-js by leaving the loop. Only on adk-python does that event count as a final response.
workaround: Detect the end of a task by the result of `finish_task`, not by a final response.
where:
  py: agents/llm/task/_finish_task_tool.py
  js: tools/finish_task_tool.js
versions: [py@2.17.1, js@2.0.0]
