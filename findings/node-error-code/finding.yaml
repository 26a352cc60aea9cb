title: A node's exception is coded by its class in adk-python, and as `UNKNOWN_ERROR` in adk-js
status: undecided
harm: medium
topics: [workflows, errors]
reason: adk-python uses the class unless the error has a `status` text. adk-js puts the class in `errorType`, and takes the code only from the error's own `code`. A client that tells failures apart by `errorCode` sees one kind on adk-js.
workaround: Give the errors that TypeScript nodes throw a `code` with the name of the Python class.
where:
  py: workflow/_node_runner.py
  js: workflow/node_error_event.js
versions: [py@2.17.1, js@2.0.0]
