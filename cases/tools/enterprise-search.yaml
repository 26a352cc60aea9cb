about: The search tools of Vertex AI put all their settings into the request.
agent: enterprise_search_tools
queries: [Old harbours]
expect:
  state:
    web: [{ enterpriseWebSearch: {} }]
    archive:
      - retrieval:
          vertexAiSearch:
            { engine: library, dataStoreSpecs: [{ dataStore: stores/maps }], filter: year > 1900, maxResults: 3 }
