title: With a database, an agent node of adk-js asks the model before its last events are saved
status: bug
basis: "`runOnce` does not wait for an event to be saved, so requests lose calls and the state loses writes."
harm: high
topics: [workflows, sessions, database]
reason: A node hands its events to a queue and goes on, while the runner is still writing them. The next request then lacks the agent's own call or its result. Which events are missing varies from run to run. A late event can also put an old value back into the state.
workaround: Keep such workflows' sessions in memory.
where:
  py: workflow/_node_runner.py
  js: workflow/node_runner.js
intermittent: true
versions: [py@2.17.1, js@2.0.0]
