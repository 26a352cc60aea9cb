import { existsSync } from 'node:fs';
import { Document, isMap, isSeq, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { stringifyJson } from '../core/json-text.ts';
import type { KnownRevision } from '../core/known-entry.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { pinsNode, revisedPins, withExactIntegers } from './write-pins.ts';
import { YamlFile } from './yaml-file.ts';

/** Edits the file in place, so that its comments and the order of its entries survive. */
export function writeKnownRevision(file: string, { pins, removed, added }: KnownRevision): void {
  const document = existsSync(file) ? keepSpacing(new YamlFile(file)) : new Document({});
  if (!isMap(document.contents)) document.contents = document.createNode({});
  if (!isSeq(document.get('findings'))) document.set('findings', document.createNode([]));
  const findings = document.get('findings') as YAMLSeq<YAMLMap>;
  findings.flow = false;

  findings.items = findings.items.filter((entry) => !removed.includes(String(entry.get('id'))));
  for (const entry of findings.items) {
    const replacement = pins.get(String(entry.get('id')));
    if (replacement) entry.set('pins', revisedPins(document, entry.get('pins'), replacement));
  }
  for (const { owned: _, pins: newPins, versions, ...fields } of added) {
    const entry = document.createNode({
      ...fields,
      versions: document.createNode(versions, { flow: true }),
    }) as YAMLMap;
    if (newPins.length > 0) entry.set('pins', pinsNode(document, newPins));
    entry.spaceBefore = findings.items.length > 0;
    findings.add(entry);
  }
  writeAtomically(file, file.endsWith('.json') ? toJson(document) : yamlText(document));
}

export const yamlText = (document: Document): string =>
  document.toString({ lineWidth: 0, flowCollectionPadding: false, doubleQuotedAsJSON: true });

/** The library pads all brackets or none, which would change lines that hold nothing new. */
function keepSpacing({ document, text }: YamlFile): Document {
  // It also puts an empty line before a document's last comment, but not before a map's.
  if (document.comment && isMap(document.contents) && !document.contents.comment && !/\n\s*\n(#.*\s*)+$/.test(text)) {
    document.contents.comment = document.comment;
    document.comment = null;
  }
  visit(document, {
    Collection(_key, node) {
      if (!node.flow || !node.range || text[node.range[0] + 1] !== ' ') return;
      const write = node.toString.bind(node);
      node.toString = (context, ...rest) => write(context && { ...context, flowCollectionPadding: ' ' }, ...rest);
    },
  });
  return document;
}

const toJson = (document: Document): string => `${stringifyJson(document.toJS({ reviver: withExactIntegers }), 2)}\n`;
