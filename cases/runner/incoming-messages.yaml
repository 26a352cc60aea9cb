about: "A runner takes a message for one of the user, saves its files as artifacts when told to, links those that have a public address, and keeps those that it cannot save."
agent: runner_inputs
queries: [Go through the list]
model:
  - calls:
      - call: send
        args:
          title: plain
          letter: { parts: [{ text: Hi }, { inlineData: { mimeType: image/png, data: AAAA, displayName: chart.png } }] }
      - call: send
        args: { title: with_settings, letter: { parts: [{ text: Hi }], metadata: { channel: radio }, limit: 7 } }
      - call: send
        args:
          title: files_saved
          letter:
            saveFiles: true
            parts:
              - { text: Hi }
              - { inlineData: { mimeType: image/png, data: AAAA } }
              - { inlineData: { mimeType: image/png, data: AAAA, displayName: chart.png } }
              - { inlineData: { mimeType: image/png, data: AAAA, displayName: chart.png } }
              - { inlineData: { mimeType: image/png, data: AAAA, displayName: local.png } }
              - { inlineData: { mimeType: image/png, data: AAAA, displayName: lost.png } }
              - { inlineData: { mimeType: image/png, data: AAAA, displayName: huge.png } }
      - call: send
        args:
          title: nothing_saved
          letter:
            saveFiles: true
            parts: [{ text: Hi }, { inlineData: { mimeType: image/png, data: AAAA, displayName: huge.png } }]
      - call: send
        args:
          title: no_store
          letter:
            saveFiles: true
            withoutStore: true
            parts: [{ inlineData: { mimeType: image/png, data: AAAA, displayName: chart.png } }]
      - { call: send, args: { title: no_parts, letter: { parts: [] } } }
      - { call: send, args: { title: no_session, letter: { parts: [{ text: Hi }], sessionId: adrift } } }
  - That was all.
expect:
  results:
    - response:
        plain: { heard: { role: user, parts: [Hi, chart.png], files: [], metadata: null, limit: 500 }, sessionsLeft: 0 }
    - response:
        with_settings:
          heard: { role: user, parts: [Hi], files: [], metadata: { channel: radio }, limit: 7 }
          sessionsLeft: 0
    - response:
        files_saved:
          heard:
            role: user
            parts:
              - Hi
              - '[Uploaded Artifact: "artifact_INVOCATION_1"]'
              - '[Uploaded Artifact: "chart.png"]'
              - { displayName: chart.png, fileUri: "gs://harbour/chart.png#0", mimeType: image/png }
              - '[Uploaded Artifact: "chart.png"]'
              - { displayName: chart.png, fileUri: "gs://harbour/chart.png#1", mimeType: image/png }
              - '[Uploaded Artifact: "local.png"]'
              - '[Uploaded Artifact: "lost.png"]'
              - huge.png
            files: [artifact_INVOCATION_1, chart.png, local.png, lost.png]
            metadata: null
            limit: 500
          sessionsLeft: 0
    - response:
        nothing_saved:
          heard: { role: user, parts: [Hi, huge.png], files: [], metadata: null, limit: 500 }
          sessionsLeft: 0
    - response:
        no_store:
          heard: { role: user, parts: [chart.png], files: null, metadata: null, limit: 500 }
          sessionsLeft: 0
    - { response: { no_parts: { refused: true, namesSession: false } } }
    - { response: { no_session: { refused: true, namesSession: true } } }
