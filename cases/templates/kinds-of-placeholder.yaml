about: "A placeholder is filled from any scope of the state or from an artifact, may be optional, and stays as it is when it is no name."
agent: rehearsal
queries: [Go through the list]
model:
  - calls:
      - call: rehearse
        args:
          title: scopes
          scene:
            show: [prompts, failed]
            state: { k: one, "app:k": two }
            cast: { options: { instruction: "«{k} { k } {{k}} {k?} {user:gone?} {app:gone?} {temp:gone?}»" } }
      - call: rehearse
        args:
          title: no_names
          scene:
            show: [prompts, failed]
            cast:
              options:
                instruction: "«{} {a b} {1a} {other:k} {user:} {user:a:b} {user:a b} {a.b} {a.b?} {a b?} <A.b from c>»"
      - call: rehearse
        args:
          title: optional_twice
          scene: { show: [prompts, failed], cast: { options: { instruction: "«{k?}{k?}»" } } }
      - call: rehearse
        args:
          title: optional_then_required
          scene: { show: [prompts, failed], cast: { options: { instruction: "«{k?}{k}»" } } }
      - call: rehearse
        args:
          title: required_then_optional
          scene: { show: [prompts, failed], cast: { options: { instruction: "«{k}{k?}»" } } }
      - call: rehearse
        args:
          title: object_with_text
          scene:
            show: [prompts, failed]
            state: { k: { text: one }, m: 2 }
            cast: { options: { instruction: "«{k} {m}»" } }
      - call: rehearse
        args:
          title: artifact
          scene:
            show: [prompts, failed]
            cast:
              kind: sequence
              children:
                - { name: a, tools: [act], replies: [{ call: act, id: c1, args: { save: a.txt, text: Tide } }] }
                - { name: b, options: { instruction: "«{artifact.a.txt} {artifact.gone?}»" } }
      - call: rehearse
        args:
          title: artifact_missing
          scene: { show: [prompts, failed], cast: { options: { instruction: "«{artifact.gone}»" } } }
      - call: rehearse
        args:
          title: no_artifact_service
          scene:
            show: [prompts, failed]
            withoutServices: true
            cast: { options: { instruction: "«{artifact.gone?}»" } }
  - That was all.
expect:
  results:
    - response:
        scopes: { prompts: [{ words: [«one one one one   »], named: true, targets: [], tools: [], schema: false }] }
    - response:
        no_names:
          prompts:
            - words: ["«{} {a b} {1a} {other:k} {user:} {user:a:b} {user:a b} {a.b} {a.b?} {a b?} <A.b from c>»"]
              named: true
              targets: []
              tools: []
              schema: false
    - response: { optional_twice: { prompts: [{ words: [«»], named: true, targets: [], tools: [], schema: false }] } }
    - { response: { optional_then_required: { prompts: [], failed: true } } }
    - { response: { required_then_optional: { prompts: [], failed: true } } }
    - { response: { object_with_text: { failed: false } } }
    - response:
        artifact:
          prompts:
            - { words: [], named: true, targets: [], tools: [act], schema: false }
            - { words: [], named: true, targets: [], tools: [act], schema: false }
            - { words: [«Tide »], named: true, targets: [], tools: [], schema: false }
    - { response: { artifact_missing: { prompts: [], failed: true } } }
    - { response: { no_artifact_service: { prompts: [], failed: true } } }
