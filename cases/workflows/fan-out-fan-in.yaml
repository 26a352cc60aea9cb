about: A join node merges three branches.
agent: fan_out_fan_in
sample: workflows/fan_out_fan_in
queries: [rye]
expect:
  outputs:
    $all:
      - $contains: { knead: dough for rye, preheat: 220, grease: [tin, tray] }
      - $contains: dough for rye at 220
