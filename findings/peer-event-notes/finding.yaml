title: The frameworks' own marks on a remote agent's events and requests differ
status: undecided
harm: low
topics: [library, a2a]
reason: Only adk-js sets `turnComplete`, and it keeps the request on those events alone, where adk-python keeps it on all. Only adk-python marks the parts that the user wrote with `is_user_input`, and adk-js gives a file empty metadata.
workaround: Do not rely on these marks.
where:
  py: a2a/agent/_remote_a2a_agent.py
  js: a2a/a2a_remote_agent_run_processor.js
versions: [py@2.17.1, js@2.0.0]
