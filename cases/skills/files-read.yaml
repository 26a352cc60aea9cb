about: A skill is read from a folder or an archive with all its files, and a faulty one is refused for its reason.
agent: skill_loader
queries: [Read the whole skill, Read the faulty folders, Read the faulty archives, Check the folders]
model:
  - calls:
      - call: read_folder
        args: &whole
          files:
            README.md: Not the skill.
            SKILL.md: &full "---\nname: rye\ndescription: A dark loaf.\nlicense: MIT\ncompatibility: Any oven\nallowed-tools: heat_oven\nmetadata: {adk_additional_tools: [heat_oven]}\n---\n\nSoak.\n---\nBake.\n"
            references/more/times.md: Two hours.
            references/scan.pdf: "\xff\x01"
            assets/label.txt: Rye
            assets/crumb.png: "\x89PNG"
            scripts/timer.sh: echo ready
            scripts/timer.bin: "\xff\x02"
            scripts/__pycache__/timer.txt: Cached.
            notes/other.md: Not a resource.
      - { call: read_zip, args: *whole }
      - {
          call: read_folder,
          args: { files: { skill.md: &plain "---\nname: rye\ndescription: A loaf.\n---\n", assets: Not a folder. } },
        }
      - {
          call: read_zip,
          args: { files: { assets/: "", assets/more/: "", SKILL.md: "---\nname: spelt\ndescription: A loaf.\n---\n" } },
        }
  - Read.
  - calls:
      - { call: read_folder, args: { files: { SKILL.md: No front matter. } } }
      - { call: read_folder, args: { files: { SKILL.md: "---\nname: rye\n" } } }
      - { call: read_folder, args: { files: { SKILL.md: "---\n- rye\n---\n" } } }
      - { call: read_folder, args: { files: { SKILL.md: "---\nrye\n---\n" } } }
      - { call: read_folder, args: { files: { SKILL.md: "---\nnull\n---\n" } } }
      - { call: read_folder, args: { files: { SKILL.md: "---\nname: [rye\n---\n" } } }
      - { call: read_folder, args: { files: { SKILL.md: "---\nname: rye\n---\n" } } }
      - { call: read_folder, args: { files: { SKILL.md: "---\nname: rye\ndescription: ''\n---\n" } } }
      - { call: read_folder, args: { files: { SKILL.md: "---\nname: Rye\ndescription: A loaf.\n---\n" } } }
      - { call: read_folder, args: { files: { SKILL.md: "---\nname: spelt\ndescription: A loaf.\n---\n" } } }
      - {
          call: read_folder,
          args:
            {
              files:
                {
                  SKILL.md: "---\nname: rye\ndescription: A loaf.\nmetadata: {adk_additional_tools: heat_oven}\n---\n",
                },
            },
        }
      - {
          call: read_folder,
          args: { files: { SKILL.md: "---\nname: rye\ndescription: A loaf.\nlicense: [MIT]\n---\n" } },
        }
      - {
          call: read_folder,
          args: { files: { SKILL.md: "---\nname: rye\ndescription: A loaf.\ncompatibility: [gas]\n---\n" } },
        }
      - {
          call: read_folder,
          args: { files: { SKILL.md: "---\nname: rye\ndescription: A loaf.\nallowed-tools: [heat_oven]\n---\n" } },
        }
      - { call: read_folder, args: { files: { README.md: *plain } } }
      - { call: read_folder, args: { files: {} } }
  - Refused.
  - calls:
      - { call: read_zip, args: { files: { SKILL.md: *plain, ../label.txt: Out. } } }
      - { call: read_zip, args: { files: { SKILL.md: *plain, /label.txt: Out. } } }
      - { call: read_zip, args: { files: { SKILL.md: *plain, 'C:\label.txt': Out. } } }
      - { call: read_zip, args: { files: { SKILL.md: *plain, 'assets\..\label.txt': Out. } } }
      - { call: read_zip, args: { files: { rye/SKILL.md: *plain } } }
      - { call: read_zip, args: { files: { SKILL.md: "---\ndescription: A loaf.\n---\n" } } }
      - { call: read_zip, args: { files: { SKILL.md: "---\nname: 7\ndescription: A loaf.\n---\n" } } }
      - { call: read_zip, args: { files: { SKILL.md: "---\nname: .\ndescription: A loaf.\n---\n" } } }
      - { call: read_zip, args: { files: { SKILL.md: "---\nname: ..\ndescription: A loaf.\n---\n" } } }
      - { call: read_zip, args: { files: { SKILL.md: "---\nname: dark/rye\ndescription: A loaf.\n---\n" } } }
      - { call: read_zip, args: { files: { SKILL.md: "---\nname: Rye\ndescription: A loaf.\n---\n" } } }
  - Refused.
  - calls:
      - { call: check_folder, args: { files: { SKILL.md: *full } } }
      - { call: check_folder, args: { files: { SKILL.md: "---\nname: rye\ndescription: A loaf.\noven: gas\n---\n" } } }
      - { call: check_folder, args: { files: { SKILL.md: "---\nname: spelt\ndescription: A loaf.\n---\n" } } }
      - { call: check_folder, args: { files: {} } }
  - Checked.
expect:
  turns:
    1:
      results:
        - response: &read
            about: { license: MIT, compatibility: Any oven, tools: heat_oven }
            instructions: "Soak.\n---\nBake."
            references: { more/times.md: Two hours., scan.pdf: [255, 1] }
            scripts: { $exactly: { timer.sh: { src: echo ready } } }
        - response: *read
        - response: { about: { name: rye }, assets: { $exactly: {} } }
        - response: { about: { name: spelt }, assets: { $exactly: {} } }
    2:
      results:
        - response: { refused: must start with }
        - response: { refused: not properly closed }
        - response: { refused: must be a YAML mapping }
        - response: { refused: must be a YAML mapping }
        - response: { refused: must be a YAML mapping }
        - response: { refused: invalid }
        - response: { refused: invalid }
        - response: { refused: invalid }
        - response: { refused: name must be lowercase }
        - response: { refused: does not match directory }
        - response: { refused: must be a list of strings }
        - response: { refused: invalid }
        - response: { refused: invalid }
        - response: { refused: invalid }
        - response: { refused: not found }
        - response: { refused: not found }
    3:
      results:
        - response: { refused: Dangerous zip entry }
        - response: { refused: Dangerous zip entry }
        - response: { refused: Dangerous zip entry }
        - response: { refused: Dangerous zip entry }
        - response: { refused: not found }
        - response: { refused: must contain 'name' }
        - response: { refused: Invalid skill name }
        - response: { refused: Invalid skill name }
        - response: { refused: Invalid skill name }
        - response: { refused: Invalid skill name }
        - response: { refused: name must be lowercase }
    4:
      results:
        - response: { problems: [] }
        - response: { problems: [Unknown frontmatter fields] }
        - response: { problems: [does not match directory] }
        - response: { problems: [not found] }
