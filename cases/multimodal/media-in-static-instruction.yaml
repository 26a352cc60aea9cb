about: An image and a file in a fixed instruction reach the model.
agent: static_instruction_media
sample: multimodal/static_non_text_content
queries: [What is this?]
model: [A vase.]
expect:
  requests: [{ history: { $all: [{ $contains: { name: inlineData } }, { $contains: { name: fileData } }] } }]
