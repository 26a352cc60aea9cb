title: With `supportCfc`, only adk-js gives the root agent the built-in code executor
status: intended
basis: adk-js's changelog for 0.2.4 lists a fix that keeps this assignment for runs with `supportCfc`.
harm: low
topics: [code, library]
reason: adk-js's runner assigns a `BuiltInCodeExecutor` to the root agent, in place of any other executor, and the agent keeps it for later runs. adk-python's runner checks the model and leaves the agent as it is.
workaround: Do not share an agent between runs with and without `supportCfc`.
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
