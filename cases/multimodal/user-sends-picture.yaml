about: A picture and a link that the user sends reach the model, in this turn and the next.
agent: plain_chat
via: [server, a2a]
queries:
  - parts:
      - What is this?
      - { inlineData: { mimeType: image/png, data: iVBORw0KGgo=, displayName: boat.png } }
      - { fileData: { mimeType: application/pdf, fileUri: "gs://harbour/chart.pdf" } }
  - And its colour?
model: [A boat., Red.]
expect:
  turns:
    2: { requests: [{ history: { $contains: { media: { mimeType: image/png } } } }] }
