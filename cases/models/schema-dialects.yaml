about: A schema means the same in either version of zod and in Gemini's spelling, when it is declared and when it is enforced.
agent: schema_dialects
queries: [Check them]
model:
  - calls:
      - { call: spell, args: { form: zod4 } }
      - { call: spell, args: { form: zod3 } }
      - { call: spell, args: { form: text } }
      - call: write
        args:
          values:
            {
              home: { town: Ayr },
              work: { town: Rye },
              stops: [{ town: Ely }],
              either: true,
              note: ok,
              size: 2,
              rate: 0.5,
              grade: "1",
              day: "2001-02-03",
              chain: { next: null },
            }
      - call: write
        args:
          values:
            {
              home: { town: 1 },
              work: {},
              stops: [{ town: 1 }],
              either: [],
              note: x,
              size: 3,
              rate: 9,
              grade: 1,
              day: soon,
              other: 1,
            }
      - { call: write, args: { values: { stops: [], note: too long, either: { town: Ayr } } } }
      - {
          call: write,
          args: { values: { stops: [{ town: A }, { town: B }, { town: C }], note: null, either: { town: 1 } } },
        }
      - { call: answer, args: { value: { town: Ayr } } }
      - { call: answer, args: { value: { town: 1 } } }
      - { call: answer, args: { value: { town: Rye } } }
  - Checked.
expect:
  results:
    - response: &form
        type: OBJECT
        properties:
          name: { minLength: "2", maxLength: "8" }
          tags: { $exactly: { type: ARRAY, items: { type: STRING }, minItems: "1", maxItems: "3" } }
          mail: { $exactly: { type: STRING, format: email } }
          nothing: { type: "NULL" }
    - response: *form
    - response: { refused: true }
    - response: { zod4: [], zod3: [], gemini: [] }
    - response:
        { zod4: &all [day, either, grade, home, note, other, rate, size, stops, work], zod3: *all, gemini: *all }
    - response: { zod4: [note, stops], zod3: [note, stops], gemini: [note, stops] }
    - response: { zod4: [either, stops], zod3: [either, stops], gemini: [either, stops] }
    - response: { accepted: { town: Ayr } }
    - response: { refused: true }
    - response: { accepted: { town: Rye } }
