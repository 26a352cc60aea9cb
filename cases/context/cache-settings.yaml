about: With context caching on, a long instruction and its tools are fingerprinted for reuse.
agent: context_cache
sample: context_management/cache_analysis
via: server
queries: [When is sunrise on day 70?]
model: [{ call: sunrise, args: { day: 70 } }, At seven.]
expect:
  events: { $contains: { cacheMetadata: { fingerprint: { $absent: false } } } }
