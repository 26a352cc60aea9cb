about: An agent's sampling settings and built-in tools reach the Interactions API.
agent: interactions_settings
queries: [Is it true?]
model: [It is.]
expect:
  requests:
    - tools: [googleSearch, urlContext]
      config: { temperature: 0.5, topP: 0.75, maxOutputTokens: 64, stopSequences: [END] }
