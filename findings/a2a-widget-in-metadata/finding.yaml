title: adk-python sends a widget's payload to A2A clients, in the metadata of an update
status: undecided
harm: high
topics: [a2a, widgets]
reason: A calling ADK agent drops the widget, but the serving side copies all of an event's actions into `adk_actions`. So the payload reaches any client of the task. This holds for both of adk-python's executors.
workaround: Give `to_a2a` an `agent_executor_factory` whose executor has an `ExecuteInterceptor`, and delete `adk_actions` in its `after_event`. The legacy executor puts the key into the update's metadata, and the newer one into that of the artifact or the status message.
where:
  py: a2a/converters/event_converter.py
  js: a2a/metadata_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
