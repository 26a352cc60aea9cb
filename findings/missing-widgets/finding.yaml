title: adk-js cannot render UI widgets
status: gap
harm: medium
topics: [widgets, tools]
reason: The tool context has no `renderUiWidget`, so a tool that shows a widget fails and `actions.renderUiWidgets` is never saved.
workaround: Write the widget's payload to a state key, and have the client render it from the event's `stateDelta`.
where:
  py: agents/context.py
  js: agents/context.js
feature: renderUiWidget
versions: [py@2.17.1, js@2.0.0]
