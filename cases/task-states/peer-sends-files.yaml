about: A peer's files are saved, whether it sends their bytes or their address.
agent: remote_peer
queries: [Show me the label]
peer:
  replies:
    - state: completed
      parts:
        - { kind: file, file: { mimeType: text/plain, bytes: RnJhZ2lsZQ== } }
        - { kind: file, file: { mimeType: image/png, uri: "https://depot.invalid/label.png" } }
expect:
  events:
    $contains:
      content:
        parts: [{ inlineData: { data: RnJhZ2lsZQ== } }, { fileData: { fileUri: "https://depot.invalid/label.png" } }]
