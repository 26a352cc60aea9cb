about: An image and a link to a sound that come through the Interactions API are saved with their types.
agent: interactions_api
queries: [Show my card]
model:
  - parts:
      - inlineData: { mimeType: image/png, data: AAEC }
      - fileData: { mimeType: audio/wav, fileUri: "gs://cards/chime.wav" }
expect:
  events:
    $contains:
      content: { parts: [{ inlineData: { mimeType: image/png, data: AAEC } }, { fileData: { mimeType: audio/wav } }] }
