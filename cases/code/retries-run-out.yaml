about: After two blocks in a row have failed, a local executor leaves the third unrun.
agent: local_code_blocks
queries: [How large is the meadow?]
model:
  - "```python\nraise SystemExit('No length.')\n```"
  - "```tool_code\nraise SystemExit('No width.')\n```"
  - "```python\nprint(600)\n```"
expect:
  requests: { $count: 3 }
  finalText: { $contains: print(600) }
