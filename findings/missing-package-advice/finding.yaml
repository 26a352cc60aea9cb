title: Only adk-js says what to install for artifacts in Cloud Storage
status: intended
basis: The doc comment of `loadOptionalPeer` in `utils/optional_peer.d.ts` promises an error with the command that installs the package.
harm: low
topics: [artifacts, errors, library]
reason: Without the storage package, adk-js's error gives the command that installs it. adk-python passes on the failed import.
workaround: Install `google-cloud-storage` for adk-python.
where:
  py: artifacts/gcs_artifact_service.py
  js: utils/optional_peer.js
versions: [py@2.17.1, js@2.0.0]
