title: The ADK keys in an A2A update's metadata have other names and places in adk-js
status: undecided
harm: medium
topics: [library, a2a]
reason: adk-python's newer executor names the session on every update, describes the event in the artifact's metadata, and sends all actions under `adk_actions`, even for an event without content. adk-js describes the event in the update's metadata, has flat keys such as `adk_escalate`, and repeats these on the last status.
workaround: Have the client read both places and both spellings.
where:
  py: a2a/converters/from_adk_event.py
  js: a2a/metadata_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
