about: A tool hands code to a local executor, which reports what it printed or why it failed.
agent: executor_in_tool
queries: [How large is the meadow?]
model:
  - { call: run_python, args: { code: print(40 / 0), seconds: 60 } }
  - { call: run_python, args: { code: print(40 * 15), seconds: 60 } }
  - It has 600 square metres.
expect:
  results:
    - { response: { printed: "", problem: { $contains: ZeroDivisionError } } }
    - { response: { printed: "600\n", problem: "" } }
