about: A value in an MCP tool's schema whose type is left unsaid gets the type that it implies, and an empty list of resources goes unmentioned.
agent: mcp_over_http
env:
  REPLIES: |
    {
      "resources/list": {"resources": []},
      "tools/list": {"tools": [{
        "name": "find_town",
        "description": "Finds a town.",
        "inputSchema": {"type": "object", "properties": {
          "floors": {"enum": [1, 2]},
          "walled": {"enum": [true, false]},
          "either": {"enum": [1, "two"]},
          "planet": {"const": "earth"},
          "moons": {"const": 1},
          "round": {"const": true},
          "centre": {"properties": {"north": {"type": "number"}}},
          "layers": {"items": {"type": "string"}},
          "roads": {"type": "array"},
          "notes": {"description": "Anything."},
          "nothing": {"type": "null"},
          "void": {"type": ["null"]},
          "county": {"type": ["string", "null"], "description": "Where it lies."},
          "code": {"type": ["string", "integer", "null"]},
          "size": {"anyOf": [{"type": "number"}, {"type": "boolean"}, {"type": "null"}]}
        }}
      }]}
    }
queries: [Where is Whitby?]
model: [By the sea.]
expect:
  requests:
    - instruction: { $lacks: MCP resources }
      tools:
        $contains:
          parameters:
            properties:
              floors: { type: number }
              walled: { type: boolean }
              planet: { type: string, enum: [earth] }
              moons: { type: number }
              round: { type: boolean }
              centre: { type: object }
              layers: { type: array }
              county: { description: Where it lies. }
