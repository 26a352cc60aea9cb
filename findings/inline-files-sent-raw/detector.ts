import { asObject, asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import type { HistoryItem } from '../../harness/trace/trace.ts';

const KEPT_INLINE = /^(image\/(?!svg|xml)|audio\/|video\/|application\/pdf)/;
const PLACEHOLDER = /\[Binary artifact: inline-file, [^\]]*\]/g;

const isRaw = ({ name, value }: HistoryItem): boolean =>
  name === 'inlineData' && !KEPT_INLINE.test(asText(asObject(value).mimeType));

export const cause: Cause = {
  occurrences: ({ requests }) =>
    requests.flatMap(({ pairs, only }): Occurrence[] => {
      const files = only.js.filter(isRaw);
      if (files.length === 0) return [];
      const contents = files.map(({ value }) => Buffer.from(asText(asObject(value).data), 'base64').toString());
      const withoutFiles = ({ value }: HistoryItem) =>
        contents
          .toSorted((a, b) => b.length - a.length)
          .reduce((text, content) => text.replaceAll(content, ''), asText(value).replaceAll(PLACEHOLDER, ''));
      const holdsFile = (item: HistoryItem) => item.kind === 'text' && withoutFiles(item) !== item.value;
      const texts = [
        ...pairs.filter(({ py, js }) => holdsFile(py) && withoutFiles(py) === js.value).map(({ py }) => py),
        ...only.py.filter((item) => holdsFile(item) && withoutFiles(item) === ''),
      ];
      return texts.length > 0 ? [{ affects: 'value', explains: [...texts, ...files] }] : [];
    }),
};
