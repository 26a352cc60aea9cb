about: The page loader refuses this machine under each of its names, reserved addresses and any that is not HTTP, follows no redirect, and keeps a page's longer lines.
agent: web_page_guard
services:
  BOARD: [{ request: GET /notice, body: The key is under the mat. }]
queries: [Read the notice]
model:
  - calls:
      - { call: load_notice, args: { host: "127.0.0.1" } }
      - { call: load_notice, args: { host: "localhost" } }
      - { call: load_notice, args: { host: "[::ffff:127.0.0.1]" } }
      - { call: load_web_page, args: { url: "data:text/plain,The key is under the mat." } }
      - { call: load_web_page, args: { url: "no address" } }
      # The agent replaces its HTTP transport, and numbers need no look-up, so none of these hosts is reached.
      - call: load_copies
        args:
          urls:
            page: http://192.0.3.0/menu
            six: https://[2001:db9::1]/short
            six_in_full: https://[2001:db9:1:2:3:4:5:6]/short
            missing: http://192.0.3.0/gone
            moved: http://192.0.3.0/old
            reserved: http://192.0.2.255/short
            reserved_mapped: http://[::ffff:192.0.2.1]/short
            reserved_six: http://[2001:db8:ffff::1]/short
            loopback_six: http://[::1]/short
            other_scheme: ftp://192.0.3.0/short
          pages:
            /menu:
              body: >-
                <style>p { color: dark red }</style><script>let a = 1 + 2</script><!-- not for the > guests to read at all --><h1>Only three words</h1><p> Rye &amp; oat loaves </p><p>Baked &lt;fresh&gt; every single day</p>
            /short: { body: We open at six. }
            /old: { status: 302, location: /short, body: This page has moved. }
  - I cannot.
expect:
  serviceRequests: []
  results:
    - &refused { response: { text: "Failed to fetch url: the notice" } }
    - *refused
    - *refused
    - response: { result: { $contains: Failed to fetch } }
    - response: { result: "Failed to fetch url: no address" }
    - response:
        page: "Rye & oat loaves\nBaked <fresh> every single day"
        six: We open at six.
        six_in_full: We open at six.
        missing: &failed "Failed to fetch url: it"
        moved: *failed
        reserved: *failed
        reserved_mapped: *failed
        reserved_six: *failed
        loopback_six: *failed
        other_scheme: *failed
