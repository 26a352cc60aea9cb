title: adk-js offers RAG retrieval to every model as Gemini's built-in tool
status: gap
harm: medium
topics: [library, tools]
reason: For a model other than Gemini, adk-python declares a function that queries the corpus. adk-js adds the built-in tool, which only Gemini can run.
workaround: Give other models a function tool that queries the corpus.
where:
  py: tools/retrieval/vertex_ai_rag_retrieval.py
  js: tools/vertex_rag_retrieval_tool.js
versions: [py@2.17.1, js@2.0.0]
