about: Nodes send repeated, image and partial messages, and the partial ones are not saved.
agent: node_messages
sample: workflows/message
queries: [Speak]
expect:
  texts: [Hear ye., Hear ye again., The end.]
  events: { $contains: { content: { parts: [{ inlineData: { mimeType: image/png } }] } } }
