about: A skill's script runs with its arguments beside the skill's files. The script names each file in both runtimes' spellings.
agent: skill_scripts
volatile: [outputDirectory]
queries: [Weigh the flour]
model:
  - calls:
      - {
          call: run_skill_script,
          args: { skill_name: rye, file_path: scripts/weigh.py, script_path: scripts/weigh.py, args: { grams: 500 } },
        }
      - {
          call: run_skill_script,
          args: { skill_name: rye, file_path: scripts/read.sh, script_path: scripts/read.sh, args: { part: flour } },
        }
      - { call: run_skill_script, args: { skill_name: rye, file_path: scripts/none.sh, script_path: scripts/none.sh } }
      - {
          call: run_skill_script,
          args: { skill_name: brioche, file_path: scripts/read.sh, script_path: scripts/read.sh },
        }
      - { call: run_skill_script, args: { skill_name: rye } }
      - { call: run_skill_script, args: { file_path: a.sh, script_path: a.sh } }
  - Weighed.
expect:
  results:
    - response: { stdout: "['--grams', '500'] [255, 1]\n", stderr: "" }
    - response: { stdout: "--part flour\nUse rye.", stderr: "" }
    - response: { $contains: SCRIPT_NOT_FOUND, error: { $contains: none.sh } }
    - response: { $contains: REGISTRY_ERROR, error: { $contains: The shelf is bare. } }
    - response: { error: { $contains: required } }
    - response: { error: { $contains: required } }
