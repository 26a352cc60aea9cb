title: adk-js cannot render UI widgets
status: gap
reason: The tool context has no `renderUiWidget`, so a tool that shows a widget fails and `actions.renderUiWidgets` is never saved.
link: https://github.com/google/adk-python/issues/3190
where:
  py: agents/context.py
  js: agents/context.js
feature: renderUiWidget
versions: [py@2.17.1, js@2.0.0]
