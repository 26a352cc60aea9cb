about: A conditional edge leads back to an earlier agent node.
agent: loop_back_route
sample: workflows/loop
scripted: true
queries: [It hunts at night]
model: [bat, { asked: bat is wrong, text: owl }]
expect:
  routes: [wrong, right]
  outputs: { $contains: well done }
