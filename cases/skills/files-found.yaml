about: A search for skills passes over faulty ones and finds nested ones, and a skill leaves out what build tools left in it.
agent: skill_loader
queries: [Search the shelf, Search deeper, Read the untidy skill, Read the skill with an odd tool]
model:
  - calls:
      - call: find_skills
        args:
          files:
            SKILL.md: &rye "---\nname: rye\ndescription: A loaf.\n---\n"
            oat/SKILL.md: "---\nname: oat\ndescription: A loaf.\n---\n"
            oat/bran/SKILL.md: "---\nname: bran\ndescription: A loaf.\n---\n"
            burnt/SKILL.md: No front matter.
            notes/README.md: No skill.
            spelt/skill.md: "---\nname: spelt\ndescription: A loaf.\n---\n"
      - { call: find_skills, args: { files: {} } }
  - Found.
  - call: find_skills
    args:
      {
        files:
          {
            dark/rye/SKILL.md: *rye,
            dark/README.md: Dark loaves.,
            node_modules/oat/SKILL.md: "---\nname: oat\ndescription: A loaf.\n---\n",
          },
      }
  - Found.
  - call: read_folder
    args:
      files:
        SKILL.md: *rye
        scripts/timer.py: print(1)
        scripts/timer.pyc: Compiled.
        scripts/node_modules/clock.js: Installed.
  - Read.
  - calls:
      - {
          call: read_folder,
          args:
            {
              files:
                {
                  SKILL.md: "---\nname: rye\ndescription: A loaf.\nmetadata: {adk_additional_tools: [heat_oven, 7]}\n---\n",
                },
            },
        }
  - Refused.
expect:
  turns:
    1: { results: [{ response: { names: [oat, spelt] } }, { response: { names: [] } }] }
    2: { results: [{ response: { names: [rye] } }] }
    3: { results: [{ response: { scripts: { $exactly: { timer.py: { src: print(1) } } } } }] }
    4: { results: [{ response: { refused: must be a list of strings } }] }
