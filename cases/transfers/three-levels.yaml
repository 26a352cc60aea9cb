about: Control goes down a tree of three levels and comes back up.
agent: nested_transfers
sample: multi_agent/three_layer_transfer
scripted: true
queries: [Find the sledge, Take me down]
model: [{ transfer: landing }, { transfer: attic }, Here it is., { transfer: landing }, { transfer: hall }, Goodbye.]
expect:
  transfers: [landing, attic, landing, hall]
  finalText: Goodbye.
