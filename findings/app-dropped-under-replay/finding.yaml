title: "`adk run --replay` drops the App in adk-js"
status: bug
harm: high
topics: [plugins]
reason: The command builds its runner from the root agent alone, so no plugin runs. A replay does not test the app as it is served.
workaround: Test an App through `adk api_server`, or through a `Runner` that is given the `app`.
where:
  py: cli/cli.py
  js: cli/cli_run.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
