about: An edge fires once if any of its routes is among those emitted, and the default edge only if no other does.
agent: explicit_edges
queries: [fresh milk, fish milk, thin glass, plain bricks]
expect:
  outputs: [chilled, chilled, padded, stacked]
