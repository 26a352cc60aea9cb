about: An agent after parallel branches is shown the work of them all, in whatever order they ran.
agent: parallel_then_summary
queries: [Is the water safe?]
model:
  - { when: Test the river, call: sample_water }
  - { when: Test the river, call: sample_water }
  - { when: Test the river, text: The river is clean. }
  - { when: Test the lake, call: sample_water }
  - { when: Test the lake, call: sample_water }
  - { when: Test the lake, text: The lake is clean. }
  - { when: Test the well, call: sample_water }
  - { when: Test the well, call: sample_water }
  - { when: Test the well, text: The well is clean. }
  - { when: Sum up, text: All three are safe. }
expect:
  finalText: All three are safe.
  requests:
    $contains:
      agent: inspector
      history:
        $all: [{ $contains: { speaker: river } }, { $contains: { speaker: lake } }, { $contains: { speaker: well } }]
