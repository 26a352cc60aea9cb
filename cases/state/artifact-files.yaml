about: The artifact service on files refuses names that leave its folder, and copes with files that are stray, lost or damaged.
agent: artifact_shelves
queries: [Check the store room]
model:
  - call: on_files
    args:
      rows:
        upwards: { do: save, name: ../vase, part: { text: Blue } }
        absolute: { do: save, name: $FOLDER/vase, part: { text: Blue }, mentions: [permitted] }
        user_upwards: { do: save, user: .., name: vase, part: { text: Blue } }
        no_user: { do: save, user: "", name: vase, part: { text: Blue } }
        session_upwards: { do: save, session: .., name: vase, part: { text: Blue } }
        link_without_address:
          { do: save, user: max, session: spare, name: film, part: { fileData: { mimeType: video/mp4 } } }
        dot: { do: save, session: dots, name: ., part: { text: Dot } }
        dot_record: { do: record, session: dots, name: ., full: true }
        dot_names: { do: names, session: dots }
        padded: { do: save, session: dots, name: " jug ", part: { text: Tall } }
        trimmed: { do: load, session: dots, name: jug }
        untyped: { do: save, name: scan, part: { inlineData: { data: AAEC } } }
        untyped_loaded: { do: load, name: scan }
        no_session: { do: save, user: lee, session: null, name: badge, part: { text: Lee } }
        is_the_users: { do: load, user: lee, name: "user:badge" }
        named_as_saved: { do: names, user: lee }
        note: { do: save, name: note, part: { text: Old } }
        newer_note: { do: save, name: note, part: { text: New } }
        plan: { do: save, name: hall/plan, part: { text: East } }
        pass: { do: save, name: "user:desk/pass", part: { text: Staff } }
        pass_record: { do: record, name: "user:desk/pass", full: true }
        memo: { do: save, name: memo, part: { text: Soon } }
        sign: { do: save, name: sign, part: { text: Open } }
        map: { do: save, name: map, part: { text: North } }
        tag: { do: save, user: max, session: spare, name: tag, part: { text: Gone } }
        take_0: { do: save, name: reel, part: { text: Take 0 } }
        take_1: { do: save, name: reel, part: { text: Take 1 } }
        take_2: { do: save, name: reel, part: { text: Take 2 } }
        take_3: { do: save, name: reel, part: { text: Take 3 } }
        take_4: { do: save, name: reel, part: { text: Take 4 } }
        take_5: { do: save, name: reel, part: { text: Take 5 } }
        take_6: { do: save, name: reel, part: { text: Take 6 } }
        take_7: { do: save, name: reel, part: { text: Take 7 } }
        take_8: { do: save, name: reel, part: { text: Take 8 } }
        take_9: { do: save, name: reel, part: { text: Take 9 } }
        take_10: { do: save, name: reel, part: { text: Take 10 } }
  - call: by_hand
    args:
      rows:
        copied: { do: copy }
        first_changed: { do: write, at: sign/versions/0/sign, text: Shut }
        stray_folder: { do: write, at: reel/versions, below: drafts/cut }
        stray_file: { do: write, at: reel/versions, below: "12" }
        text_lost: { do: remove, at: memo/versions/0/memo }
        bytes_lost: { do: remove, at: scan/versions/0/scan }
        version_lost: { do: remove, at: tag/versions/0 }
        record_damaged: { do: write, at: note/versions/1/metadata.json, text: "{" }
        record_lost: { do: remove, at: plan/versions/0/metadata.json }
        users_record_lost: { do: remove, at: pass/versions/0/metadata.json }
        other_address:
          do: write
          at: map/versions/0/metadata.json
          text: '{"fileName": "map", "version": 0, "canonicalUri": "urn:map:0"}'
  - call: on_files
    args:
      rows:
        in_number_order: { do: versions, name: reel }
        latest: { do: load, name: reel }
        text_lost: { do: load, name: memo }
        bytes_lost: { do: load, name: scan }
        version_lost: { do: load, user: max, session: spare, name: tag }
        record_of_lost_version: { do: record, user: max, session: spare, name: tag }
        other_address: { do: load, name: map }
        copy_of_lost_text: { do: load, copy: true, name: memo }
        copy_of_changed_text: { do: load, copy: true, name: sign }
        names: { do: names }
        names_without_versions: { do: names, user: max, session: spare }
        damaged_load: { do: load, name: note }
        damaged_record: { do: record, name: note }
        damaged_records: { do: records, name: note }
        bad_name_load: { do: load, name: ../vase }
        bad_name_versions: { do: versions, name: ../vase }
        bad_name_records: { do: records, name: ../vase }
        outer: { do: save, user: ada, session: nest, name: box, part: { text: Oak } }
        inner: { do: save, user: ada, session: nest, name: box/ring, part: { text: Gold } }
        nested_names: { do: names, user: ada, session: nest }
        outer_deleted: { do: delete, user: ada, session: nest, name: box }
        inner_after: { do: load, user: ada, session: nest, name: box/ring }
  - Checked.
expect:
  results:
    - response:
        upwards: { refused: [] }
        absolute: { refused: [permitted] }
        user_upwards: { refused: [] }
        session_upwards: { refused: [] }
        untyped_loaded: { inlineData: { mimeType: application/octet-stream } }
        is_the_users: { text: Lee }
    - response: { $lacks: { refused: [] } }
    - response:
        in_number_order: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
        latest: { text: Take 10 }
        text_lost: nothing
        other_address: { text: North }
        copy_of_lost_text: { text: Soon }
        names: { $all: [{ $contains: hall/plan }, { $contains: "user:desk/pass" }] }
