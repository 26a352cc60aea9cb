title: A remote agent whose card cannot be read fails the turn in adk-js, and writes an error event in adk-python
status: undecided
harm: high
topics: [a2a, errors]
reason: adk-js loads the card before the block in which it turns failures into events, so the agents after it never run.
workaround: Load the card at start-up, and pass it as an object.
where:
  py: a2a/agent/_remote_a2a_agent.py
  js: a2a/a2a_remote_agent.js
versions: [py@2.17.1, js@2.0.0]
