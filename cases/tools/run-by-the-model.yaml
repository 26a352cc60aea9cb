about: Search, URL context and Maps are each offered to the model as its own built-in tool.
agent: grounding_tools
queries: [To the coast]
model: [Trains run., Hourly., From the east station.]
expect:
  requests: [{ tools: [googleSearch] }, { tools: [urlContext] }, { tools: [googleMaps] }]
