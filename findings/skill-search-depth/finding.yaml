title: A search for skills goes through nested folders in adk-js, and one level down in adk-python
status: undecided
harm: medium
topics: [skills, library]
reason: "`loadAllSkillsInDir` descends until it meets a `SKILL.md`. `list_skills_in_dir` and `load_skills_from_dir` look only at the folder's own children, so the same folder gives the agents different skills."
workaround: Keep every skill directly below the folder that is searched.
where:
  py: skills/_utils.py
  js: skills/loader.js
versions: [py@2.17.1, js@2.0.0]
