title: adk-js sends Gemini inline files of any type, and adk-python turns those that Gemini may not take into text
status: gap
harm: medium
topics: [multimodal, prompts]
reason: Before each request, adk-python keeps only pictures, sound, video and PDF inline. It sends the text of a textual file or a Word document, and the type and size of any other. adk-js converts only loaded artifacts, so an upload, a skill's file or an MCP resource goes as it is.
workaround: In adk-js, replace such parts in a before-model callback.
where:
  py: models/google_llm.py
  js: models/google_llm.js
versions: [py@2.17.1, js@2.0.0]
