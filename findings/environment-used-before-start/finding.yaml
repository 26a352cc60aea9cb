title: A local environment with a given folder works before `initialize` only in adk-python
status: intended
basis: The doc comments of adk-js's `readFile` and `writeFile` in `LocalEnvironment` say that they throw before `initialize`.
harm: medium
topics: [tools, errors, library]
reason: adk-js asserts that the environment was initialised before each command, read and write. adk-python asks only that it has a folder.
workaround: Call `initialize` first.
where:
  py: environment/_local_environment.py
  js: environment/local_environment.js
versions: [py@2.17.1, js@2.0.0]
