title: "`exit_loop` returns `null` in adk-python, and empty text in adk-js"
status: intended
basis: The doc comment of `runAsync` in adk-js's `ExitLoopTool` gives empty text as its result.
harm: low
topics: [workflows, tools]
reason: Both end the loop. The value shows only in the session and in what later agents are told of it.
where:
  py: tools/exit_loop_tool.py
  js: tools/exit_loop_tool.js
versions: [py@2.17.1, js@2.0.0]
