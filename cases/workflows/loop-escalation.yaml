about: A tool ends a loop in its second round by escalating.
agent: loop_escalation
scripted: true
queries: [A verse about rain]
model: [Rain falls., Try again., Rain taps the tin roof., { call: accept }]
expect:
  texts: [Rain falls., Try again., Rain taps the tin roof.]
  events: { $contains: { actions: { escalate: true } } }
