about: A local executor picks the program for each language, reports how the code ended and what it made, and removes its folder.
agent: executor_languages
queries: [Run each language, Run what fails, Make some files]
model:
  - calls:
      - { call: run_code, args: { language: javascript, code: "console.log(process.argv[2])", args: [acres] } }
      - { call: run_code, args: { language: javascript, program: other } }
      - { call: run_code, args: { language: python, program: other } }
      - { call: run_code, args: { language: shell, program: other, args: [acres] } }
      - { call: run_code, args: { language: shell, program: pwsh } }
      - { call: run_code, args: { language: shell, program: cmd.exe } }
      - { call: run_code, args: { language: powershell } }
      - { call: run_code, args: { language: cmd } }
      - { call: run_code, args: { language: typescript } }
  - Run.
  - calls:
      - { call: run_code, args: { language: shell, code: exit 3 } }
      - { call: run_code, args: { language: shell, code: "echo Flooded. >&2; exit 3" } }
      - { call: run_code, args: { language: shell, code: kill -TERM $$ } }
      - { call: run_code, args: { language: shell, code: kill -USR1 $$ } }
      - { call: run_code, args: { language: shell, program: no-such-shell } }
      - { call: run_code, args: { language: shell, code: rm -r "$PWD" } }
  - Failed.
  - call: run_code
    args:
      language: shell
      files: [soil.txt, old/soil.txt]
      code: mkdir new; cp old/soil.txt new/soil.TXT; cp soil.txt sample.bin; pwd > "$TMPDIR/where"
  - { call: run_code, args: { language: shell, code: 'test -d "$(cat "$TMPDIR/where")" || echo gone' } }
  - Made.
expect:
  turns:
    1:
      results:
        - response: { stdout: "acres\n", stderr: "" }
        - response: { stdout: "other\nscript.js\n" }
        - response: { stdout: "other\nscript.py\n" }
        - response: { stdout: "other\nscript.sh\nacres\n" }
        - response: { stdout: { $contains: "-File\nscript.ps1" } }
        - response: { stdout: "cmd.exe\nD\nc\nscript.sh\n" }
        - response: { stdout: { $contains: "-File\nscript.ps1" } }
        - response: { stdout: "cmd.exe\nD\nc\nscript.bat\n" }
        - response: { stderr: "Unsupported language: typescript" }
    2:
      results:
        - response: { stderr: Exit code 3 }
        - response: { stderr: "Flooded.\n" }
        - response: { stderr: { $contains: timed out } }
        - response: { stdout: "" }
        - response: { stderr: { $contains: ENOENT } }
        - response: { outputFiles: [] }
    3:
      results:
        - response: { outputFiles: [{ name: new/soil.TXT, content: Clay }, { name: sample.bin, content: Q2xheQ== }] }
        - response: { stdout: "gone\n" }
