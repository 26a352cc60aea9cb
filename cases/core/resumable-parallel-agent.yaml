about: A resumable app runs a parallel agent to its end.
agent: resumable_parallel_agent
via: server
queries:
  - Hello.
model:
  - Answer 90.
expect:
  finalText: Answer 90.
