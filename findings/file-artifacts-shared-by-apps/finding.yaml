title: adk-js's file service shares artifacts between apps
status: bug
basis: One app's data leaks to another, which was reported as a bug in google/adk-python#5618 and has been fixed there.
harm: high
topics: [artifacts, security, library]
reason: Its folders are named after the user and the session alone, so two apps on one root read and overwrite each other's artifacts. adk-python has a folder for each app.
workaround: Give each app a root of its own.
link: https://github.com/google/adk-python/issues/5618
where:
  py: artifacts/file_artifact_service.py
  js: artifacts/file_artifact_service.js
versions: [py@2.17.1, js@2.0.0]
