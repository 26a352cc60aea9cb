title: "`adk run --replay` drops the App in adk-js"
status: bug
basis: The doc comment of adk-js's `BasePlugin` says that plugins apply globally, and `cli_run.js` passes the App on when the same command runs interactively.
harm: high
topics: [plugins, command-line]
reason: The command builds its runner from the root agent alone, so no plugin runs. A replay does not test the app as it is served.
workaround: Test an App through `adk api_server`, or through a `Runner` that is given the `app`.
where:
  py: cli/cli.py
  js: cli/cli_run.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
