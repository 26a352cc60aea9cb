title: adk-js does not route the answer to a pending call to the agent that made it, unless the app is resumable
status: intended
basis: The doc comment of adk-js's `ResumabilityConfig.isResumable` ties routing by function response to that option.
harm: high
topics: [confirmations, long-running, workflows]
reason: adk-python hands a user's answer to the agent that made the call. adk-js treats it like any message, which goes to the last speaker that can transfer back, or else to the root. Under a `SequentialAgent` the earlier steps then run a second time, with their tools.
workaround: Export an `App` whose `resumabilityConfig` sets `isResumable` to true.
where:
  py: agents/_agent_router.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
