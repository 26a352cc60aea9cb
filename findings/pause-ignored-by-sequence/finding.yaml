title: adk-js goes on to the next step of a sequence or loop while a call is pending
status: bug
basis: adk-js's doc comment on `ResumabilityConfig` promises a pause at a long-running call, but a sequence goes on in a resumable app too.
harm: high
topics: [confirmations, long-running, workflows, security]
reason: adk-python stops a `SequentialAgent` or `LoopAgent` at a request for confirmation or a long-running call. adk-js does not look for one, so a step that depends on the guarded action, such as shipping after payment, runs before anyone has approved it.
workaround: Have the guarded tool write a state key, and give each later step a before-agent callback that returns content while the key is missing.
where:
  py: agents/sequential_agent.py
  js: agents/sequential_agent.js
versions: [py@2.17.1, js@2.0.0]
