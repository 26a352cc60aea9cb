about: A classifier's answer picks one of three branches in each turn.
agent: three_way_route
sample: workflows/route
scripted: true
queries: [A jar, A tin]
model: [glass, metal]
expect:
  outputs: [glass, green bin, metal, yellow bin]
