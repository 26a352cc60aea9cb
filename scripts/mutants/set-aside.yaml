# Mutants that no program could tell from adk-js itself. Each was judged from the source alone, before it was run.
