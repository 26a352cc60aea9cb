title: Writes to one state object by calls of one reply are merged in adk-python, and the last wins in adk-js
status: intended
basis: The doc comment of adk-js's `mergeEventActions` specifies that the later write to a key of `stateDelta` wins.
harm: high
topics: [state, tools]
reason: adk-python runs the calls concurrently and merges their changes deeply. adk-js runs them one after the other and replaces the value, so a tool that writes only its own sub-key erases its sibling's.
workaround: Give each call a state key of its own, or have the tool read the object and write it back whole with its change.
link: https://github.com/google/adk-js/pull/770
where:
  py: flows/llm_flows/tools/_batch_executor.py
  js: events/event_actions.js
versions: [py@2.17.1, js@2.0.0]
