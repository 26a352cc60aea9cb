about: A loaded artifact stays as it is if Gemini reads its type, a user's is found without its prefix, and an unknown name is skipped.
agent: artifact_kinds
queries: [File them and look]
model:
  - call: file_each
    args:
      rows:
        text: { name: note, part: { text: Pay Kim } }
        own: { name: "user:rota", part: { text: Mondays } }
        picture: { name: stamp, part: { inlineData: { data: AAEC, mimeType: image/png } } }
        document: { name: deed, part: { inlineData: { data: AAED, mimeType: application/pdf } } }
        data: { name: sums, part: { inlineData: { data: WzFd, mimeType: application/json } } }
        untyped: { name: scrap, part: { inlineData: { data: AAEE } } }
        blank: { name: blank, part: { inlineData: { data: "", mimeType: application/zip } } }
  - { call: load_artifacts }
  - { call: load_artifacts, args: { artifact_names: [lost, "user:lost", note, rota, stamp, deed, sums, scrap] } }
  - { call: load_artifacts, args: { artifact_names: [blank] } }
  - All there.
expect:
  results: [file_each, { response: { artifact_names: [] } }, {}, {}]
  requests:
    - tools: { $contains: { name: load_artifacts, description: { $contains: Loads artifacts } } }
    - {}
    - {}
    - history:
        $all:
          - $contains: { text: { $contains: Mondays } }
          - $contains: { text: { $contains: "[1]" } }
          - $contains: { text: { $contains: "scrap, type: application/octet-stream" } }
          - $lacks: { text: { $contains: lost is } }
    - {}
