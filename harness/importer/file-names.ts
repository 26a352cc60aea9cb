/** Leaves room for a number and the ending within the 255 bytes that file systems allow. */
const MAX_BYTES = 120;

/** A different file name for each conversation, which stays in its folder and is not hidden. */
export function fileNamesFor(names: string[]): string[] {
  const stems = names.map(stemOf);
  // macOS and Windows take two names that differ only in case for one file.
  const wanted = new Set(stems.map((stem) => stem.toLowerCase()));
  const taken = new Set<string>();
  return stems.map((stem) => {
    let name = stem;
    const isFree = () => !taken.has(name.toLowerCase()) && (name === stem || !wanted.has(name.toLowerCase()));
    for (let number = 2; !isFree(); number++) name = `${stem}-${number}`;
    taken.add(name.toLowerCase());
    return `${name}.yaml`;
  });
}

function stemOf(name: string): string {
  // ADK gives a migrated test the path of its old file as an id.
  const short = /([^/\\]*?)(?:\.(?:test|evalset|session))?\.jsonl?$/i.exec(name.slice(-1000))?.[1] ?? name;
  const words = short.normalize().match(/[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu) ?? ['conversation'];
  // Streaming holds back a character that the cut went through.
  const cut = new TextDecoder().decode(Buffer.from(words.join('-')).subarray(0, MAX_BYTES), { stream: true });
  return cut.replace(/-$/, '');
}
