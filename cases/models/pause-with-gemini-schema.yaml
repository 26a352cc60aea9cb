about: A pause whose schema is in Gemini's spelling shows its client plain JSON Schema.
agent: pause_with_gemini_schema
queries: [Hello]
expect:
  events:
    $contains:
      content:
        parts:
          - functionCall:
              args:
                response_schema:
                  $exactly:
                    type: object
                    minProperties: 1
                    maxProperties: 6
                    properties:
                      size: { type: integer, enum: [1, 2, " ", many] }
                      rate: { type: number, enum: [0.5] }
                      day: { type: [string, "null"], format: date, minLength: 8, maxLength: 10 }
                      grade: { type: string, enum: ["1"] }
                      flags: { type: array, items: { type: boolean }, minItems: 1, maxItems: 2 }
                      gift: { anyOf: [{ type: string }, { type: "null" }] }
