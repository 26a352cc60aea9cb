about: An image and a file in a fixed instruction reach the model.
agent: curator
sample: multimodal/static_non_text_content
queries: [What is this?]
model: [A vase.]
expect:
  requests: [{ history: { $all: [{ $contains: { name: inlineData } }, { $contains: { name: fileData } }] } }]
