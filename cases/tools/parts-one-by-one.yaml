about: Only a model counts as one, call ids are random UUIDs, tools add only what they have to a request, and a field's type is checked.
agent: tool_parts
queries: [Go ahead]
model:
  - calls:
      - call: tell_models
        args:
          rows:
            none: { sample: "null" }
            nothing: { sample: nothing }
            name: { sample: name }
            lookalike: { sample: lookalike }
            model: { sample: model }
      - call: make_ids
        args:
          rows: { whole: { crypto: [randomUUID] }, bytes_only: { crypto: [getRandomValues] }, bare: { crypto: [] } }
      - call: attach_each
        args:
          rows:
            no_history: {}
            binary: { skill: rye, path: assets/crust.png }
            text: { skill: rye, path: assets/notes.md }
            other_folder: { skill: rye, path: images/crust.png }
            unknown_skill: { skill: oat, path: assets/crust.png }
      - call: declare_each
        args:
          rows:
            two: { names: [knead, bake] }
            beside_search: { names: [knead], tools: [{ googleSearch: {} }] }
            twice: { names: [knead, knead], mentions: [Duplicate] }
      - call: write_each
        args:
          rows:
            fits: { ref: "#/properties/a~1b", value: rye }
            misfits: { ref: "#/properties/a~1b", value: 7 }
            dangling: { ref: "#/properties/gone", value: 7 }
            into_a_text: { ref: "#/type/length", value: 7 }
            other_document: { ref: /properties/a~1b, value: 7 }
      - { call: link_each, args: { rows: { no_credential: {}, api_key: { key: brass } } } }
  - Done.
expect:
  results:
    - response: { none: false, nothing: false, name: false, lookalike: false, model: true }
    - response: { whole: 20, bytes_only: 20, bare: 20 }
    - response: { no_history: [], binary: [image/png], text: [], other_folder: [], unknown_skill: [] }
    - response: { two: [knead bake], beside_search: [built in, knead] }
    - response: { fits: written, misfits: StateSchemaError }
    - link_each
