about: The pieces of each artifact that a peer streams are passed on as partial events, and then once as a whole.
agent: a2a_client
state:
  text:
    reply:
      - &open { kind: task, status: { state: submitted } }
      - { kind: artifact-update, artifact: { artifactId: a, parts: [{ kind: text, text: "At " }] } }
      - kind: artifact-update
        append: true
        lastChunk: true
        artifact: { artifactId: a, parts: [{ kind: text, text: bay 7. }] }
      - &done {
          kind: status-update,
          final: true,
          status:
            {
              state: completed,
              message: { kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Done. }] },
            },
        }
    events: [author, sameInvocation, isPartial, role, parts]
  mixed:
    reply:
      - *open
      - kind: artifact-update
        artifact:
          artifactId: a
          parts:
            - { kind: text, text: "Let me ", metadata: { adk_thought: true } }
            - { kind: text, text: see., metadata: { adk_thought: true } }
            - { kind: text, text: Here }
      - kind: artifact-update
        append: true
        lastChunk: true
        artifact:
          artifactId: a
          parts:
            - { kind: text, text: ":" }
            - { kind: file, file: { mimeType: video/mp4, bytes: "RmlsbQ==" } }
            - { kind: text, text: And, metadata: { adk_thought: true } }
            - { kind: text, text: more. }
      - *done
    events: [isPartial, parts]
  sources:
    reply:
      - *open
      - kind: artifact-update
        artifact:
          artifactId: a
          parts: [{ kind: text, text: "At " }]
          metadata:
            adk_citation_metadata: { citations: [{ title: Ledger }] }
            adk_grounding_metadata: { webSearchQueries: [depot hours] }
            adk_usage_metadata: { totalTokenCount: 15 }
            adk_custom_metadata: { bay: "7" }
        metadata:
          adk_citation_metadata: { citations: [{ title: Ledger }] }
          adk_grounding_metadata: { webSearchQueries: [depot hours] }
          adk_usage_metadata: { totalTokenCount: 15 }
          adk_custom_metadata: { bay: "7" }
      - kind: artifact-update
        append: true
        artifact:
          artifactId: a
          parts: [{ kind: text, text: "bay " }]
          metadata: { adk_citation_metadata: { citations: [{ title: Map }] } }
        metadata: { adk_citation_metadata: { citations: [{ title: Map }] } }
      - kind: artifact-update
        append: true
        lastChunk: true
        artifact: { artifactId: a, parts: [{ kind: text, text: "7." }] }
      - *done
    events: [citationMetadata, groundingMetadata, usageMetadata, customMetadata.bay]
  left_open:
    reply:
      - *open
      - { kind: artifact-update, artifact: { artifactId: a, parts: [{ kind: text, text: a1 }] } }
      - { kind: artifact-update, artifact: { artifactId: b, parts: [{ kind: text, text: b1 }] } }
      - { kind: artifact-update, append: true, artifact: { artifactId: a, parts: [{ kind: text, text: a2 }] } }
      - *done
    events: [isPartial, parts]
  replaced:
    reply:
      - *open
      - { kind: artifact-update, artifact: { artifactId: a, parts: [{ kind: text, text: a1 }] } }
      - { kind: artifact-update, artifact: { artifactId: b, parts: [{ kind: text, text: b1 }] } }
      - { kind: artifact-update, artifact: { artifactId: c, parts: [{ kind: text, text: c1 }] } }
      - { kind: artifact-update, artifact: { artifactId: a, parts: [{ kind: text, text: a2 }] } }
      - { kind: artifact-update, lastChunk: true, artifact: { artifactId: c, parts: [{ kind: text, text: c2 }] } }
      - *done
    events: [isPartial, parts]
  reopened:
    reply:
      - *open
      - { kind: artifact-update, artifact: { artifactId: a, parts: [{ kind: text, text: a1 }] } }
      - kind: artifact-update
        append: true
        lastChunk: true
        artifact: { artifactId: a, parts: [{ kind: text, text: a2 }] }
      - { kind: artifact-update, append: true, artifact: { artifactId: a, parts: [{ kind: text, text: a3 }] } }
      - *done
    events: [isPartial, parts]
  around_progress:
    reply:
      - *open
      - { kind: artifact-update, artifact: { artifactId: a, parts: [{ kind: text, text: a1 }] } }
      - kind: status-update
        final: false
        status:
          state: working
          message: { kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Looking. }] }
      - { kind: artifact-update, append: true, artifact: { artifactId: a, parts: [{ kind: text, text: a2 }] } }
      - *done
    events: [isPartial, parts]
  around_snapshot:
    reply:
      - *open
      - { kind: artifact-update, artifact: { artifactId: a, parts: [{ kind: text, text: a1 }] } }
      - { kind: task, status: { state: working }, artifacts: [{ artifactId: a, parts: [{ kind: text, text: a1 }] }] }
      - { kind: artifact-update, append: true, artifact: { artifactId: a, parts: [{ kind: text, text: a2 }] } }
      - *done
    events: [isPartial, parts]
  around_pause:
    reply:
      - *open
      - { kind: artifact-update, artifact: { artifactId: a, parts: [{ kind: text, text: a1 }] } }
      - kind: status-update
        final: true
        status:
          state: input-required
          message:
            kind: message
            messageId: m
            role: agent
            parts:
              - kind: data
                data: { id: k1, name: ask, args: {} }
                metadata: { adk_type: function_call, adk_is_long_running: true }
      - { kind: artifact-update, append: true, artifact: { artifactId: a, parts: [{ kind: text, text: a2 }] } }
      - *done
    events: [isPartial, parts]
  open_when_failing:
    reply:
      - *open
      - kind: artifact-update
        artifact: { artifactId: a, parts: [{ kind: text, text: Hm, metadata: { adk_thought: true } }] }
      - kind: status-update
        final: true
        status:
          state: failed
          message: { kind: message, messageId: m, role: agent, parts: [{ kind: text, text: Flooded. }] }
    events: [isPartial]
queries:
  - text
  - mixed
  - sources
  - left_open
  - replaced
  - reopened
  - around_progress
  - around_snapshot
  - around_pause
  - open_when_failing
expect:
  turns:
    1: # text
      outputs:
        - events:
            - { author: courier, sameInvocation: true, isPartial: true, role: model, parts: [{ text: "At " }] }
            - { author: courier, sameInvocation: true, isPartial: true, role: model, parts: [{ text: bay 7. }] }
            - { author: courier, sameInvocation: true, isPartial: false, role: model, parts: [{ text: At bay 7. }] }
            - { author: courier, sameInvocation: true, isPartial: false, role: model, parts: [{ text: Done. }] }
    2: # mixed
      outputs:
        - events:
            - isPartial: true
              parts: [{ text: "Let me ", thought: true }, { text: see., thought: true }, { text: Here }]
            - isPartial: true
              parts:
                - { text: ":" }
                - { inlineData: { data: "RmlsbQ==", mimeType: video/mp4 } }
                - { text: And, thought: true }
                - { text: more. }
            - isPartial: false
              parts:
                - { thought: true, text: Let me see. }
                - { text: "Here:" }
                - { inlineData: { data: "RmlsbQ==", mimeType: video/mp4 } }
                - { thought: true, text: And }
                - { text: more. }
            - { isPartial: false, parts: [{ text: Done. }] }
    3: # sources
      outputs:
        - events:
            - citationMetadata: { citations: [{ title: Ledger }] }
              groundingMetadata: { webSearchQueries: [depot hours] }
              usageMetadata: { totalTokenCount: 15 }
              customMetadata.bay: "7"
            - { citationMetadata: { citations: [{ title: Map }] } }
            - {}
            - citationMetadata: { citations: [{ title: Ledger }, { title: Map }] }
              groundingMetadata: { webSearchQueries: [depot hours] }
              usageMetadata: { totalTokenCount: 15 }
              customMetadata.bay: "7"
            - {}
    4: # left_open
      outputs:
        - events:
            - { isPartial: true, parts: [{ text: a1 }] }
            - { isPartial: true, parts: [{ text: b1 }] }
            - { isPartial: true, parts: [{ text: a2 }] }
            - { isPartial: false, parts: [{ text: b1 }] }
            - { isPartial: false, parts: [{ text: a1a2 }] }
            - { isPartial: false, parts: [{ text: Done. }] }
    5: # replaced
      outputs:
        - events:
            - { isPartial: true, parts: [{ text: a1 }] }
            - { isPartial: true, parts: [{ text: b1 }] }
            - { isPartial: true, parts: [{ text: c1 }] }
            - { isPartial: true, parts: [{ text: a2 }] }
            - { isPartial: false, parts: [{ text: c2 }] }
            - { isPartial: false, parts: [{ text: b1 }] }
            - { isPartial: false, parts: [{ text: a2 }] }
            - { isPartial: false, parts: [{ text: Done. }] }
    6: # reopened
      outputs:
        - events:
            - { isPartial: true, parts: [{ text: a1 }] }
            - { isPartial: true, parts: [{ text: a2 }] }
            - { isPartial: false, parts: [{ text: a1a2 }] }
            - { isPartial: true, parts: [{ text: a3 }] }
            - { isPartial: false, parts: [{ text: a3 }] }
            - { isPartial: false, parts: [{ text: Done. }] }
    7: # around_progress
      outputs:
        - events:
            - { isPartial: true, parts: [{ text: a1 }] }
            - { isPartial: true, parts: [{ text: Looking. }] }
            - { isPartial: true, parts: [{ text: a2 }] }
            - { isPartial: false, parts: [{ text: a1a2 }] }
            - { isPartial: false, parts: [{ text: Done. }] }
    8: # around_snapshot
      outputs:
        - events:
            - { isPartial: true, parts: [{ text: a1 }] }
            - { isPartial: false, parts: [{ text: a1 }] }
            - { isPartial: true, parts: [{ text: a2 }] }
            - { isPartial: false, parts: [{ text: a2 }] }
            - { isPartial: false, parts: [{ text: Done. }] }
    9: # around_pause
      outputs:
        - events:
            - { isPartial: true, parts: [{ text: a1 }] }
            - { isPartial: false, parts: [{ text: a1 }] }
            - { isPartial: false, parts: [{ functionCall: { id: k1, name: ask, args: {} } }] }
            - { isPartial: true, parts: [{ text: a2 }] }
            - { isPartial: false, parts: [{ text: a2 }] }
            - { isPartial: false, parts: [{ text: Done. }] }
    10: { outputs: [{ events: { $contains: { isPartial: false } } }] } # open_when_failing
