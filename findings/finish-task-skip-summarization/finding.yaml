title: Only adk-python marks the result of `finish_task` with `skipSummarization`
status: intended
reason: Both stop the task there, adk-js by leaving the loop. Only on adk-python does that event count as a final response.
where:
  py: agents/llm/task/_finish_task_tool.py
  js: tools/finish_task_tool.js
versions: [py@2.17.1, js@2.0.0]
