about: A root with an example tool hands off to each of two specialists.
agent: transfers_with_examples
sample: multi_agent/hello_world_ma
scripted: true
queries: [Toss for me, My prize please]
model: [{ transfer: coin }, Heads., { transfer: fairground }, { transfer: prizes }, A teddy bear.]
expect:
  transfers: [coin, fairground, prizes]
  requests: { $contains: { instruction: { $contains: Try the coin stall. } } }
