about: An image that a tool returns reaches the model as an image.
agent: media_from_tool
sample: multimodal/multimodal_tool_results
via: server
queries: [Take one]
model: [{ call: take_photo }, A heron.]
expect:
  requests: [{}, { history: { $contains: { media: [{ inlineData: { mimeType: image/png } }] } } }]
