title: adk-js records no event for an artifact that an agent callback saves
status: undecided
harm: medium
topics: [callbacks, artifacts]
reason: A before-agent or after-agent callback gets an event only when it returns content or writes state; adk-python also counts an artifact. The artifact is stored, but the session does not name it, so a client that follows events never learns of it.
workaround: Write a state key in the same callback. The event for that write carries the artifact too.
where:
  py: agents/base_agent.py
  js: agents/base_agent.js
versions: [py@2.17.1, js@2.0.0]
