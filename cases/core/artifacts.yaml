about: A text and a binary artifact are saved, and the model loads one.
agent: artifact_tools
sample: core/artifacts
queries: [Paste a note, Show me the stamp]
model:
  - { call: paste, args: { note: Rainy day } }
  - Pasted.
  - { call: load_artifacts, args: { artifact_names: [stamp.png] } }
  - A blue stamp.
expect:
  artifacts: [note.txt, stamp.png]
  turns:
    2: { requests: [{}, { history: { $contains: { media: { data: +//+ } } } }] }
