/** How a release behaves: as the older end of the range does, otherwise, or it cannot run the case. */
export type Standing = 'unchanged' | 'changed' | 'skipped';

export interface Boundary {
  lastUnchanged: string;
  firstChanged: string;
  /** The releases between those two. The change may have come with any of them. */
  skipped: string[];
}

/** `releases` are in order. The first is known to be unchanged, and the last to be changed. */
export async function findBoundary(
  releases: string[],
  standingOf: (release: string) => Promise<Standing>,
): Promise<Boundary> {
  const open = [...releases];
  while (open.length > 2) {
    const middle = Math.floor(open.length / 2);
    const standing = await standingOf(open[middle] as string);
    if (standing === 'skipped') open.splice(middle, 1);
    else if (standing === 'changed') open.splice(middle + 1);
    else open.splice(0, middle);
  }
  const [lastUnchanged = '', firstChanged = ''] = open;
  return {
    lastUnchanged,
    firstChanged,
    skipped: releases.slice(releases.indexOf(lastUnchanged) + 1, releases.indexOf(firstChanged)),
  };
}
