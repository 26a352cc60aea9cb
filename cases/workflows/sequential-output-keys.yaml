about: Three sequential agents pass their answers on through output keys.
agent: sequential_output_keys
sample: legacy_workflows/workflow_agent_seq
queries: [Any news?]
model:
  - The old bridge has opened again.
  - { when: "Shorten this draft: The old bridge", text: Bridge reopens. }
  - { when: "Set this in capitals: Bridge reopens.", text: BRIDGE REOPENS }
expect:
  authors: [reporter, editor, printer]
  state: { edited: Bridge reopens., headline: BRIDGE REOPENS }
