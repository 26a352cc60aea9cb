title: adk-js drops the error of a long-running tool, and stays paused
status: bug
basis: "`handleFunctionCallList` catches the error and then discards it, so neither the model nor the client learns that the tool failed."
harm: high
topics: [long-running, tools, errors]
reason: A long-running tool that throws, or whose arguments fail validation, has no result, and adk-js takes that for a pause before it looks at the error. The session waits for work that never started. adk-python tells the model of a missing argument, so that it can try again.
workaround: Make the arguments optional and check them in the tool, and return an object with an `error` instead of throwing.
where:
  py: tools/function_tool.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
