title: A streamed answer that is cut off fails the workflow in adk-js, when its node has no output
status: undecided
harm: high
topics: [workflows, streaming, errors]
reason: Both runtimes give a streamed answer that ends in `MAX_TOKENS` an error code. adk-js fails a node that has sent an error code and has no output, and a `SequentialAgent` never has one. adk-python goes on to the next node, and so does adk-js when it does not stream.
workaround: Put the agents in the workflow as nodes of their own, so that the cut text is the node's output.
where:
  py: workflow/_node_runner.py
  js: workflow/node_runner.js
versions: [py@2.17.1, js@2.0.0]
