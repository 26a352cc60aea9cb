about: An agent callback switches off one of two parallel workers.
agent: skipped_workers
sample: patterns/workflow_triage
state: { needed: [plumber] }
queries: [The sink leaks]
model: [{ when: Mend the pipe, text: Mended. }]
expect:
  texts: { $anyOrder: [Mended., Not needed.] }
  requests: [{ agent: plumber }]
