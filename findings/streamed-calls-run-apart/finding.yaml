title: adk-js runs each streamed call as its chunk arrives, and adk-python all calls of a reply together
status: undecided
harm: medium
topics: [streaming, tools]
reason: adk-js saves a call and its result for every chunk, so what the model sent as parallel calls is a series in the session. The second call's tool runs only after the first has ended. After a transfer in an earlier chunk, it runs once the other agent has answered, and the first agent is then asked again.
workaround: Turn streaming off where the calls of one reply must be saved together. adk-js still runs them one after the other.
where:
  py: utils/streaming_utils.py
  js: utils/streaming_utils.js
versions: [py@2.17.1, js@2.0.0]
