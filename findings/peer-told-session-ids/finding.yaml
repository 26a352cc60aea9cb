title: adk-js tells a remote agent the app's name, the user's id and the session's id
status: undecided
harm: medium
topics: [a2a, sessions]
reason: adk-js puts `adk_app_name`, `adk_user_id` and `adk_session_id` into the metadata of every message to a peer. By default adk-python sends none of them, so a port starts to share these with whoever runs the peer.
workaround: Delete them from the message in a `beforeRequestCallbacks` function of the remote agent.
where:
  py: a2a/agent/_remote_a2a_agent.py
  js: a2a/a2a_remote_agent.js
versions: [py@2.17.1, js@2.0.0]
