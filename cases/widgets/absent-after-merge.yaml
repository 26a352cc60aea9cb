about: When the results of parallel calls without a widget are merged, the field is still absent.
agent: ui_widgets
via: [run, server]
queries: [When do you open? Ask twice.]
model:
  - calls: [{ call: opening_hours }, { call: opening_hours }]
  - At nine.
expect:
  results: [opening_hours, opening_hours]
  events: { $lacks: { actions: { renderUiWidgets: { $absent: false } } } }
