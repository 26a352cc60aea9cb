title: A command that outlasts its limit is terminated in adk-python, and killed in adk-js
status: intended
basis: The doc comment of adk-js's `LocalEnvironment` names SIGKILL and surviving children as a known limit, and a comment in adk-python explains its SIGTERM.
harm: low
topics: [tools, library]
reason: adk-python sends SIGTERM to the command's process group, and SIGKILL only after five seconds. adk-js sends SIGKILL at once and to the shell alone, so the command cannot clean up and its children live on. The exit codes are -15 and -9.
workaround: Test the flag for a timeout, and not the exit code.
where:
  py: environment/_local_environment.py
  js: environment/local_environment.js
versions: [py@2.17.1, js@2.0.0]
