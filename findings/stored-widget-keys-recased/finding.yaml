title: adk-js changes the keys of a widget's payload when it reads the widget from a database
status: undecided
harm: medium
topics: [widgets, database]
reason: It turns a stored event's keys into camel case, and widgets are not on its list of places that hold users' data. A client that loads the history gets `borderPx` for `border_px`.
workaround: Use camel case in payloads from the start.
where:
  py: events/ui_widget.py
  js: events/event.js
versions: [py@2.17.1, js@2.0.0]
