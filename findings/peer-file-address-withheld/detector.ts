import { asObject, asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';

const NOTE = /\[A2A file reference not loaded: name="[^"]*", mime="([^"]*)"\]/g;

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ only }) =>
      only.py.flatMap((note): Occurrence[] => {
        const text = note.kind === 'text' ? asText(note.value) : '';
        const types = [...text.matchAll(NOTE)].map(([, type]) => type);
        const files = only.js.filter(
          ({ name, author, value }) =>
            name === 'fileData' && author === note.author && types.includes(asText(asObject(value).mimeType)),
        );
        const isOnlyNotes = types.length > 0 && text.replaceAll(NOTE, '') === '';
        return isOnlyNotes && files.length === types.length ? [{ affects: 'value', explains: [note, ...files] }] : [];
      }),
    ),
};
