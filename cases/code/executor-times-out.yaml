about: A local executor stops code that outlasts its time limit.
agent: executor_in_tool
queries: [Wait for the rain]
model: [{ call: run_python, args: { code: import time; time.sleep(60), seconds: 1 } }, It took too long.]
expect:
  results: [{ response: { problem: { $contains: timed out after 1 seconds } } }]
