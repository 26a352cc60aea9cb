about: A failure to reach an MCP server names its causes once each, with the HTTP status and body where there is one.
agent: mcp_failures
services:
  MAPS: [{ request: POST /**, status: 503 }]
queries: [Reach the server]
model:
  - calls:
      - { call: connect, args: { fault: { message: Down } } }
      - { call: connect, args: { fault: { value: Away } } }
      - { call: connect, args: { fault: { value: 7 } } }
      - { call: connect, args: { fault: { value: null } } }
      - { call: connect, args: { fault: {} } }
      - { call: connect, args: { fault: { message: "" } } }
      - { call: connect, args: { fault: { message: Cut, cause: { message: Flooded } } } }
      - { call: connect, args: { fault: { message: Down and out, cause: { message: out } } } }
      - { call: connect, args: { fault: { message: Loop, cause: itself } } }
      - { call: connect, args: { fault: { message: All, errors: [{ message: Down }, { value: Out }] } } }
      - { call: connect, args: { fault: { message: Empty, errors: [] } } }
      - {
          call: connect,
          args: { fault: { message: Slow, status: 599, statusText: Late, cause: { message: Flooded } } },
        }
      - { call: connect, args: { fault: { message: Early, code: 100 } } }
      - { call: connect, args: { fault: { message: Low, code: 99 } } }
      - { call: connect, args: { fault: { message: High, code: 600 } } }
      - { call: connect, args: { fault: { message: Text, code: "404" } } }
      - {
          call: connect,
          args: { fault: { message: Locked, response: { status: 403, statusText: Shut, data: No key } } },
        }
      - { call: connect, args: { fault: { message: Barred, response: { body: No key } } } }
      - { call: connect, args: { fault: { message: Long }, filler: 1000 } }
      - { call: connect, args: { fault: { message: Longer }, filler: 1001 } }
  - It is down.
expect:
  serviceRequests: []
  results:
    - response: { reason: "Failed to create MCP session: Down" }
    - response: { reason: "Failed to create MCP session: Away" }
    - response: { reason: "Failed to create MCP session: 7" }
    - response: { reason: "Failed to create MCP session: Unknown error" }
    - response: { reason: "Failed to create MCP session: Unknown error" }
    - response: { reason: "Failed to create MCP session: Unknown error" }
    - response: { reason: "Failed to create MCP session: Cut: Flooded" }
    - response: { reason: "Failed to create MCP session: Down and out" }
    - response: { reason: "Failed to create MCP session: Loop" }
    - response: { reason: "Failed to create MCP session: Down | Out" }
    - response: { reason: "Failed to create MCP session: Empty" }
    - response: { reason: "Failed to create MCP session: Slow (HTTP 599 Late)" }
    - response: { reason: "Failed to create MCP session: Early (HTTP 100)" }
    - response: { reason: "Failed to create MCP session: Low" }
    - response: { reason: "Failed to create MCP session: High" }
    - response: { reason: "Failed to create MCP session: Text" }
    - response: { reason: "Failed to create MCP session: Locked (HTTP 403 Shut: No key)" }
    - response: { reason: "Failed to create MCP session: Barred (HTTP error: No key)" }
    - response: { reason: "Failed to create MCP session: Long (HTTP error: 1000 signs)" }
    - response: { reason: "Failed to create MCP session: Longer (HTTP error: 1000 signs... [truncated])" }
