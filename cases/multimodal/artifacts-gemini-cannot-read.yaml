about: A loaded artifact of a type that Gemini cannot take is shown as its text, or else as its size.
agent: odd_artifacts
queries: [Export and check]
model: [{ call: export }, { call: load_artifacts, args: { artifact_names: [books.csv, books.bin] } }, They agree.]
expect:
  requests:
    - {}
    - {}
    - history: { $all: [{ $contains: { text: { $contains: "a,1" } } }, { $contains: { text: { $contains: 0.5 KB } } }] }
