about: A search lists the cheapest part first.
queries: ["Do you have inner tubes?"]
model:
  - { call: search_parts, args: { query: inner tube } }
  - We have two, from 8.50 EUR.
expect:
  results: [{ name: search_parts, response: { parts: [{ sku: TUBE-700 }, { sku: TUBE-TPU }] } }]
