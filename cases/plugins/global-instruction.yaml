about: Each global instruction goes in front of what is there. A template is filled in, and a function's text is not.
agent: global_instruction
via: server
state: { museum: the mill, notice: "Never say {museum}." }
queries: [Where is the wheel?]
model: [Downstairs.]
expect:
  requests: [{ instruction: { $contains: "Never say {museum}.\n\nYou work at the mill.\n\nShow the way." } }]
