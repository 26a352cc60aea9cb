about: A streamed turn has a tool that saves artifacts and writes state.
agent: artifact_tools
via: [server, ag-ui]
streaming: true
queries: [Paste a note]
model: [{ call: paste, args: { note: Rainy day } }, Pasted.]
expect:
  artifacts: [note.txt, stamp.png]
  state: { note: Rainy day }
