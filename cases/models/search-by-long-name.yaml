about: Gemini is offered Google Search also under the name by which its API lists it.
agent: search_by_long_name
queries: [To the coast]
model: [Trains run.]
expect:
  outcome: completed
  requests: [{ tools: [googleSearch] }]
