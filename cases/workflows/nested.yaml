about: A workflow is one parallel branch of another.
agent: nested_workflow
sample: workflows/nested_workflow
queries: [Open the gates]
expect:
  outputs: { $contains: { music: stage with sound, sell_tickets: 300 } }
