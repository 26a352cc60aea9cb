about: An executor is handed a script's language, files and arguments, an inline script only once it is approved, and what it makes is written without overwriting.
agent: skill_script_handover
env:
  FILES: |
    {
      "rye": ["a.js", "a.ts", "a.PY", "a.sh", "a.ps1", "a.bat", "a.cmd", "a.rb"],
      "oat": ["a.sh", "scripts/b.sh"],
      "pantry": ["a.js", "a.md", "a.txt", "a.html", "a.css", "a.json", "a.csv", "a.svg", "a.xml", "a.yaml", "a.yml", "a.png", "a.jpg", "a.jpeg", "a.pdf"]
    }
queries: [Run each kind, Keep what they make, Run what cannot run, Run my own script, Leave things out]
model:
  - calls:
      - { call: run_script, args: { args: { skill_name: rye, script_path: scripts/a.ts } } }
      - { call: run_script, args: { args: { skill_name: rye, script_path: scripts/a.PY } } }
      - { call: run_script, args: { args: { skill_name: rye, script_path: scripts/a.ps1 } } }
      - { call: run_script, args: { args: { skill_name: rye, script_path: scripts/a.bat } } }
      - { call: run_script, args: { args: { skill_name: rye, script_path: scripts/a.cmd } } }
      - { call: run_script, args: { args: { skill_name: pantry, script_path: a.js } } }
      - {
          call: run_script,
          args: { args: { skill_name: oat, script_path: scripts/b.sh, args: { grams: 500 } }, owner: agent },
        }
  - Run.
  - calls:
      - {
          call: run_script,
          args:
            {
              args: { skill_name: oat, script_path: a.sh },
              makes: [log.txt, log.txt, log.txt, day/one/log.txt, day/one/log.txt],
            },
        }
      - {
          call: run_script,
          args: { args: { skill_name: oat, script_path: a.sh }, makes: [log.txt], folder: made/today },
        }
      - {
          call: run_script,
          args: { args: { skill_name: oat, script_path: a.sh }, makes: [../made-too/log.txt], folder: made },
        }
  - Kept.
  - calls:
      - { call: run_script, args: { args: { skill_name: rye, script_path: a.rb } } }
      - { call: run_script, args: { args: { skill_name: brioche, script_path: a.sh } } }
      - { call: run_script, args: { args: { skill_name: rye, script_path: a.sh }, owner: nobody } }
  - Refused.
  - calls:
      - { call: run_script, args: { args: &inline { script_content: echo ready, language: shell, args: [now] } } }
      - { call: run_script, args: { args: *inline, answer: "no" } }
      - { call: run_script, args: { args: *inline, answer: "yes", makes: [log.txt, log.txt] } }
      - { call: run_script, args: { args: *inline, answer: "yes", owner: agent } }
      - { call: run_script, args: { args: *inline, answer: "yes", makes: [../log.txt], folder: made } }
  - Run.
  - calls:
      - { call: run_skill_inline_script, args: { language: shell } }
      - { call: run_skill_inline_script, args: { script_content: echo ready } }
      - { call: run_skill_inline_script, args: *inline }
  - Refused.
expect:
  turns:
    1:
      results:
        - response: { handed: { language: typescript } }
        - response: { handed: { language: python } }
        - response: { handed: { language: powershell } }
        - response: { handed: { language: cmd } }
        - response: { handed: { language: cmd } }
        - response: { handed: { inputFiles: { $contains: { name: scripts/a.png, contentEncoding: base64 } } } }
        - response: { handed: { language: shell, args: { grams: 500 } } }
    2:
      results:
        - response:
            outputFiles: [{ name: log.txt }, { name: log_2.txt }, { name: log_3.txt }, {}, { name: day/one/log_2.txt }]
        - response: { placed: true, written: [Rye!] }
        - response: { problem: { $contains: Path traversal } }
    3:
      results:
        - response: { errorCode: EXECUTION_ERROR }
        - response: { errorCode: SKILL_NOT_FOUND }
        - response: { errorCode: NO_CODE_EXECUTOR }
    4:
      results:
        - response: { asked: { shown: echo ready }, stdout: { $absent: true } }
        - response: { errorCode: CONFIRMATION_REJECTED }
        - response: { handed: { code: echo ready, args: [now] }, written: [Rye!, Rye!] }
        - response: { stdout: Done. }
        - response: { errorCode: EXECUTION_ERROR }
    5:
      results:
        - response: { errorCode: MISSING_SCRIPT_CONTENT }
        - response: { errorCode: MISSING_LANGUAGE }
        - response: { errorCode: NO_CODE_EXECUTOR }
