title: adk-js fails the turn when an OAuth token endpoint is private or not HTTPS
status: intended
basis: google/adk-js#465 added the check to keep credentials from being sent to internal addresses.
harm: high
topics: [auth, security]
reason: adk-js refuses a token endpoint that is not HTTPS, or whose host is written as `localhost`, a metadata host or a private IP address, and has no option to allow it. adk-python exchanges the code with any address, such as that of a provider on the same machine or network. adk-js also follows no redirect from a token endpoint, and seeks no metadata at such an address.
workaround: Serve the provider over HTTPS under a host name. adk-js does not check what the name resolves to.
link: https://github.com/google/adk-js/pull/465
where:
  py: auth/exchanger/oauth2_credential_exchanger.py
  js: auth/oauth2/oauth2_utils.js
versions: [py@2.17.1, js@2.0.0]
