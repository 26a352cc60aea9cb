about: A model's name picks the class whose pattern matches all of it, and the class that was registered last for that pattern.
agent: own_models
queries: [Go ahead]
model:
  - {
      call: resolve,
      args:
        {
          names:
            [
              gemini-9,
              my-gemini-9,
              apigee/gemini-9,
              projects/p/locations/l/endpoints/e,
              projects/p/locations/l/publishers/google/models/gemini-9,
              parrot-a,
            ],
        },
    }
  - { call: register, args: { kind: Parrot } }
  - { call: resolve, args: { names: [MACAW-1, macaw-1b, PARROT-a, parrot-a, parrot-b, parrot-c] } }
  - { call: register, args: { kind: Raven } }
  - { call: resolve, args: { names: [parrot-a, parrot-new] } }
  - { call: resolve_others, args: { first: 1, count: 29 } }
  - { call: resolve, args: { names: [parrot-c, parrot-a, parrot-b] } }
  - { call: resolve_others, args: { first: 30, count: 32 } }
  - { call: resolve, args: { names: [parrot-a, parrot-c] } }
  - Done.
expect:
  results:
    - response: { gemini-9: Gemini, my-gemini-9: unknown, apigee/gemini-9: ApigeeLlm, parrot-a: unknown }
    - response: { registered: Parrot }
    - response: { MACAW-1: Parrot, macaw-1b: unknown, PARROT-a: unknown, parrot-a: Parrot }
    - response: { registered: Raven }
    - response: { parrot-new: Raven }
    - response: { last: macaw-29 }
    - response: { parrot-b: Raven }
    - response: { last: macaw-61 }
    - response: { parrot-a: Raven, parrot-c: Raven }
