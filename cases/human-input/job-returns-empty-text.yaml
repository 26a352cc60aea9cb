about: A long-running tool returns empty text.
agent: job_returns_empty_text
via: server
queries:
  - Hello.
model:
  - call: tool_10
  - { text: Asked once more. }
expect:
  results: []
