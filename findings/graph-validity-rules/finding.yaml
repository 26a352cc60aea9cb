title: The runtimes refuse different workflow graphs
status: undecided
harm: high
topics: [workflows, library]
reason: Only adk-js refuses several default routes from one node, a workflow without edges, a concurrency of 0 and workers of `START`. Only adk-python refuses a routed edge beside an unconditional one between the same nodes, and a name that is no identifier.
workaround: Lead a default route to one node that fans out, and leave the concurrency unset for no limit.
where:
  py: workflow/utils/_graph_validation.py
  js: workflow/utils/graph_validation.js
versions: [py@2.17.1, js@2.0.0]
