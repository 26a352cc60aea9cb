about: True and false are routes, and a chain goes on from whichever subclassed node was chosen.
agent: routes_rejoin
queries: [ladder, card]
expect:
  outputs: [ladder, "ladder, by van", "ladder, by van, paid", card, "card, by bike", "card, by bike, paid"]
