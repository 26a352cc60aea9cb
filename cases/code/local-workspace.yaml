about: A local environment runs commands and keeps files inside its folder once it is started, and removes only a folder of its own making.
agent: local_workspace
env: { CROP: barley }
queries: [Use a temporary folder, Use my folder, Work before the start, Wait too long]
model:
  - call: use_workspace
    args:
      folder: ""
      steps:
        - [look]
        - [start]
        - [write, north/low/notes.txt, Wet]
        - [run, cat north/low/notes.txt; echo " $SOIL $CROP"; echo Flooded. >&2; exit 3]
        - [run, sleep 0.02; echo Dry > ..notes, "600"]
        - [read, ..notes]
        - [run, kill -TERM $$]
        - [read, missing.txt]
        - [read, ..]
        - [write, north/../../notes.txt, Out]
        - [close]
  - Done.
  - calls:
      - { call: use_workspace, args: { folder: fields/north, steps: [[start], [run, basename "$PWD"], [close]] } }
      - { call: use_workspace, args: { folder: "", steps: [[close]] } }
      - { call: use_workspace, args: { folder: "", steps: [[start], [run, rmdir "$PWD"], [run, "true"], [close]] } }
  - Done.
  - { call: use_workspace, args: { folder: north, steps: [[write, notes.txt, Wet], [read, notes.txt], [run, "true"]] } }
  - Refused.
  - call: use_workspace
    args: { folder: "", steps: [[start], [run, (sleep 2; echo Late; echo Late >&2) & wait, "0.05"], [close]] }
  - Stopped.
expect:
  turns:
    1:
      results:
        - response:
            outcomes:
              - false
              - true
              - true
              - { code: 3, stdout: "Wet clay barley\n", stderr: "Flooded.\n", late: false }
              - { code: 0, late: false }
              - "Dry\n"
              - { code: -15 }
              - { refused: failed }
              - { refused: escapes }
              - { refused: escapes }
              - false
            kept: false
            named: false
    2:
      results:
        - response: { outcomes: [true, { stdout: "north\n" }, false], kept: true }
        - response: { outcomes: [false] }
        - response: { outcomes: [true, { code: 0 }, { refused: failed }, false] }
    3:
      results: [{ response: { outcomes: [&early { refused: not initialized }, *early, *early] } }]
    4:
      results: [{ response: { outcomes: [true, { stdout: "", stderr: "", late: true }, false] } }]
