about: A toolset prefixes and filters its tools, keeps the spec's names, and adds its own key and a header from the state.
agent: openapi_options
state: { gardener: kim }
services: { API: [{ request: GET /v2/beds/*, body: { crop: kale }, requestHeaders: [X-Gardener] }] }
queries: [What grows in bed 4?]
model: [{ call: beds_read, args: { bedNo: 4 } }, Kale.]
expect:
  requests: [{ tools: [beds_read] }, { tools: [beds_read] }]
  serviceRequests: [{ path: /v2/beds/4, query: { key: made-up-key }, headers: { x-gardener: kim } }]
