title: The runtimes refuse different ids for a run that code launches
status: intended
basis: The doc comment of `runId` in `workflow/node_runner.d.ts` states adk-js's rule for ids of digits.
harm: medium
topics: [workflows, library]
reason: Both keep ids apart from their own numbering. adk-python refuses every id of digits alone. adk-js takes one, and then refuses a run of that node without an id. Only adk-js refuses a blank id.
workaround: Put a letter into every id.
where:
  py: workflow/_dynamic_node_scheduler.py
  js: workflow/node_context.js
versions: [py@2.17.1, js@2.0.0]
