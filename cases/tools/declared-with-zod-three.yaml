about: Choices, whole numbers and lists are declared alike when the TypeScript tool uses version 3 of zod.
agent: zod_three_tool
queries: [Two teas]
model: [{ call: pour, args: { drink: tea, cups: 2, extras: [milk] } }, Enjoy.]
expect:
  results: [{ response: { poured: 2 tea with milk } }]
