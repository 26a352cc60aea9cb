about: The artifact services in memory and on files number versions, keep users and sessions apart, and give back what was saved.
agent: artifact_shelves
queries: [Go through the shelves]
model:
  - call: in_memory
    args:
      rows: &rows
        no_names: { do: names }
        load_unknown: { do: load, name: vase }
        versions_unknown: { do: versions, name: vase }
        records_unknown: { do: records, name: vase }
        record_unknown: { do: record, name: vase }
        delete_unknown: { do: delete, name: vase }
        no_content: { do: save, name: vase }
        first: { do: save, name: vase, part: { text: Blue }, custom: { shelf: 1 } }
        second: { do: save, name: vase, part: { inlineData: { data: AAEC, mimeType: image/png } } }
        third: { do: save, name: vase, part: { text: Glazed é }, custom: { shelf: 3 } }
        in_a_folder: { do: save, name: hall/east wall, part: { text: Bare } }
        of_the_user: { do: save, name: "user:pass", part: { text: Staff } }
        other_session: { do: save, session: friday, name: vase, part: { text: Red } }
        other_user: { do: save, user: lee, name: "user:pass", part: { text: Guest } }
        latest: { do: load, name: vase }
        oldest: { do: load, name: vase, version: 0 }
        bytes: { do: load, name: vase, version: 1 }
        beyond: { do: load, name: vase, version: 3 }
        across_sessions: { do: load, session: friday, name: "user:pass" }
        names: { do: names }
        names_of_other_session: { do: names, session: friday }
        names_of_other_user: { do: names, user: lee }
        versions: { do: versions, name: vase }
        records: { do: records, name: vase }
        latest_record: { do: record, name: vase }
        oldest_record: { do: record, name: vase, version: 0 }
        record_beyond: { do: record, name: vase, version: 3 }
        scoped_save: { do: save, scoped: true, name: urn, part: { text: Clay }, custom: { shelf: 4 } }
        scoped_is_stored: { do: load, name: urn }
        scoped_load: { do: load, scoped: true, name: vase, version: 0 }
        scoped_names: { do: names, scoped: true }
        scoped_versions: { do: versions, scoped: true, name: vase }
        scoped_records: { do: records, scoped: true, name: urn }
        scoped_record: { do: record, scoped: true, name: vase, version: 1 }
        scoped_delete: { do: delete, scoped: true, name: urn }
        delete: { do: delete, name: vase }
        names_left: { do: names }
        other_session_stays: { do: load, session: friday, name: vase }
        numbered_afresh: { do: save, name: vase, part: { inlineData: { data: AAEC, mimeType: image/png } } }
        record_in_full: { do: record, name: vase, full: true }
        other_app: { do: names, app: zoo }
        empty_text: { do: save, name: label, part: { text: "" } }
        link: { do: save, name: film, part: { fileData: { fileUri: "urn:film:7", mimeType: video/mp4 } } }
        link_loaded: { do: load, name: film }
        link_record: { do: record, name: film, full: true }
  - { call: on_files, args: { rows: *rows } }
  - Done.
expect:
  results:
    - response: &answers
        no_content: { refused: [] }
        third: 2
        latest: { text: Glazed é }
        bytes: { inlineData: { data: AAEC, mimeType: image/png } }
        beyond: nothing
        across_sessions: { text: Staff }
        names: [hall/east wall, "user:pass", vase]
        records: [{ version: 0, custom: { shelf: 1 } }, { version: 1 }, { version: 2, custom: { shelf: 3 } }]
        scoped_is_stored: { text: Clay }
        names_left: [hall/east wall, "user:pass"]
        numbered_afresh: 0
    - response: *answers
