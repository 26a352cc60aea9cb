about: The page loader refuses this machine under each of its names, and any address that is not HTTP.
agent: web_page_guard
services:
  BOARD: [{ request: GET /notice, body: The key is under the mat. }]
queries: [Read the notice]
model:
  - calls:
      - { call: load_notice, args: { host: "127.0.0.1" } }
      - { call: load_notice, args: { host: "localhost" } }
      - { call: load_notice, args: { host: "[::ffff:127.0.0.1]" } }
      - { call: load_web_page, args: { url: "data:text/plain,The key is under the mat." } }
      - { call: load_web_page, args: { url: "no address" } }
  - I cannot.
expect:
  serviceRequests: []
  results:
    - &refused { response: { text: "Failed to fetch url: the notice" } }
    - *refused
    - *refused
    - response: { result: { $contains: Failed to fetch } }
    - response: { result: "Failed to fetch url: no address" }
