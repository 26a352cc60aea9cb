title: Parallel workers are numbered from 1 in adk-python, and from 0 in adk-js
status: undecided
harm: low
topics: [workflows]
reason: The same branch and node name stands for a different item of the list, so a client that maps events back to items is off by one.
workaround: Take the results from the node's output list, which is in the order of the items on both.
where:
  py: workflow/_parallel_worker.py
  js: workflow/nodes/parallel_worker.js
versions: [py@2.17.1, js@2.0.0]
