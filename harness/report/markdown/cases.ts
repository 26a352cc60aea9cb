import { isStructural } from '../../compare/difference.ts';
import { groupBy, plural, unique } from '../../core/lists.ts';
import type { Verdict } from '../../verdict/results.ts';
import { differenceCells } from '../cells.ts';
import type { CaseDifference, Overview, ShownCase } from '../overview.ts';
import { shorten } from '../text.ts';
import { evidenceTable } from './findings.ts';
import type { Linker } from './pages.ts';
import { linked, pageOf } from './pages.ts';
import { blocks, code, folded, plain, section, table } from './syntax.ts';

const MAX_OUTVOTED = 100;
const MAX_UNFOLDED = 25;

const nameOf = ({ id, earlier }: ShownCase): string => code(id) + (earlier ? ' (earlier)' : '');

/** A long table is folded, so that the page stays short. */
const longTable = (header: string[], rows: string[][]): string =>
  rows.length > MAX_UNFOLDED ? folded(plural(rows.length, 'case'), table(header, rows)) : table(header, rows);

export function familyTable({ families }: Overview): string {
  const count = (cases: ShownCase[], ...verdicts: Verdict[]) =>
    String(cases.filter(({ verdict }) => verdicts.includes(verdict)).length);
  const rows = families.map(({ name, cases }) => [
    plain(name),
    String(cases.length),
    count(cases, 'match'),
    count(cases, 'known'),
    count(cases, 'diverged'),
    count(cases, 'broken', 'inconclusive'),
  ]);
  return section('Cases by family', table(['Family', 'Cases', 'Match', 'Known', 'Diverged', 'Not judged'], rows));
}

export function cosmeticSection({ cases, names }: Overview): string {
  const all = cases.flatMap(({ id, differences }) =>
    differences.filter((each) => !isStructural(each)).map((each): CaseDifference => ({ ...each, case: id })),
  );
  const groups = groupBy(
    all,
    ({ dimension, kind, subject }) => `${dimension}: ${kind.startsWith('field') ? `field ${subject}` : kind}`,
  );
  const rows = [...groups].map(([what, group]) => {
    const { reference, candidate } = differenceCells(group[0], 80);
    return [
      plain(what),
      String(unique(group.map((each) => each.case)).length),
      code(group[0].case),
      code(reference),
      code(candidate),
    ];
  });
  const header = ['What', 'Cases', 'Example', plain(names.reference), plain(names.candidate)];
  return section(
    'Cosmetic differences',
    rows.length === 0 ? 'None.' : blocks('These never fail a run.', table(header, rows)),
  );
}

export function maskedSection({ cases }: Overview): string {
  const rows = cases.flatMap((each) =>
    (each.masked ?? []).map(({ label, path }) => [nameOf(each), code(path), code(label)]),
  );
  const lead = 'These values are new in every run, so only their kinds, and where each recurs, were compared.';
  return section(
    'Masked values',
    rows.length > 0 && blocks(lead, folded(plural(rows.length, 'value'), table(['Case', 'Where', 'Label'], rows))),
  );
}

export function reproducibilitySection(overview: Overview): string {
  const judged = overview.cases.filter(({ problem }) => !problem);
  const outvoted = judged.flatMap(({ id, outvoted }) =>
    outvoted.filter(isStructural).map((each): CaseDifference => ({ ...each, case: id })),
  );
  const steady = judged.filter((each) => !each.outvoted.some(isStructural)).length;
  const total = (key: 'usable' | 'requested') => overview.cases.reduce((sum, { repeats }) => sum + repeats[key], 0);
  const warnings = judged.flatMap((each) =>
    each.warnings.map((warning) => `- ${nameOf(each)}: ${plain(warning.replaceAll('\n', ' '))}`),
  );
  return section(
    'Reproducibility',
    blocks(
      `${total('usable')} of ${total('requested')} repeats were usable. ${steady} of ${judged.length} judged cases showed the same structural differences in every usable repeat.`,
      outvoted.length > 0 &&
        blocks(
          'These differences lacked a majority, and decide no verdict:',
          evidenceTable(outvoted.slice(0, MAX_OUTVOTED), overview),
        ),
      outvoted.length > MAX_OUTVOTED && `${outvoted.length - MAX_OUTVOTED} more are in \`runs/results.json\`.`,
      warnings.length > 0 && blocks('Warnings:', warnings.join('\n')),
    ),
  );
}

export function unjudgedSection({ cases }: Overview): string {
  const rows = cases.flatMap((each) =>
    each.problem ? [[nameOf(each), each.verdict, plain(each.problem.cause.replaceAll('\n', ' '))]] : [],
  );
  return section('Cases that could not be judged', rows.length > 0 && table(['Case', 'Verdict', 'Cause'], rows));
}

export function answersSection({ cases, names }: Overview): string {
  const rows = cases.flatMap((each) => {
    const { reference = '', candidate = '', overlap = 0 } = each.answers ?? {};
    return reference || candidate
      ? [
          [
            nameOf(each),
            ...[reference, candidate].map((text) => plain(shorten(text, 200)) || '(none)'),
            overlap.toFixed(2),
          ],
        ]
      : [];
  });
  const header = ['Case', plain(names.reference), plain(names.candidate), 'Token overlap'];
  return section('Final answers', rows.length > 0 && longTable(header, rows));
}

export function allCasesSection({ cases, results }: Overview, linker: Linker): string {
  const rows = cases.map((each) => [
    linked(code(each.id), pageOf('case', each.id), linker) + (each.earlier ? ' (earlier)' : ''),
    each.verdict,
    `${each.repeats.usable}/${each.repeats.requested}`,
    String(each.unverified),
    unique(each.differences.flatMap(({ finding }) => finding ?? []))
      .map(code)
      .join(', '),
  ]);
  const leftOut = (results.leftOut ?? []).map(({ id, reason }) => [code(id), `left out: ${plain(reason)}`, '', '', '']);
  const notRun = results.notRun.map((id) => [code(id), 'not run', '', '', '']);
  return section(
    'All cases',
    longTable(['Case', 'Verdict', 'Usable repeats', 'Unverified steps', 'Findings'], [...rows, ...leftOut, ...notRun]),
  );
}
