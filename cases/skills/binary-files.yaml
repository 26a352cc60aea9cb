about: Each binary file of a skill is shown to the model with the media type of its ending.
agent: skill_registry
queries: [Show the pictures and tables, Show the old programs]
model:
  - calls:
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.pdf, path: assets/old.pdf } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.jpg, path: assets/old.jpg } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.JPEG, path: assets/old.JPEG } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.gif, path: assets/old.gif } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.csv, path: assets/old.csv } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.json, path: assets/old.json } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.py, path: assets/old.py } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.dough, path: assets/old.dough } }
  - Here.
  - calls:
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.xml, path: assets/old.xml } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.sh, path: assets/old.sh } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.bash, path: assets/old.bash } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.js, path: assets/old.js } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.cjs, path: assets/old.cjs } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.mjs, path: assets/old.mjs } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.ts, path: assets/old.ts } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.cts, path: assets/old.cts } }
      - { call: load_skill_resource, args: { skill_name: album, file_path: assets/old.mts, path: assets/old.mts } }
  - Here.
expect:
  turns:
    1: { requests: [{}, { history: { $contains: { media: { mimeType: application/pdf } } } }] }
    2: { requests: [{}, { history: { $contains: { media: { mimeType: text/javascript } } } }] }
