about: Without a widget the field is absent, not an empty list.
agent: ui_widgets
via: [run, server]
queries: [When do you open?]
model: [{ call: opening_hours }, At nine.]
expect:
  results: [opening_hours]
  events: { $lacks: { actions: { renderUiWidgets: { $absent: false } } } }
