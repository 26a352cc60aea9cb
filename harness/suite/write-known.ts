import { existsSync } from 'node:fs';
import { Document, isMap, isSeq, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { exactInteger, stringifyJson } from '../core/json-text.ts';
import type { KnownRevision, Pin } from '../core/known-entry.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { restoreBigIntegers } from './write-case.ts';
import { YamlFile } from './yaml-file.ts';

/** Edits the file in place, so that its comments and the order of its entries survive. */
export function writeKnownRevision(file: string, { pins, removed, added }: KnownRevision): void {
  const document = existsSync(file) ? new YamlFile(file).document : new Document({});
  if (!isMap(document.contents)) document.contents = document.createNode({});
  if (!isSeq(document.get('findings'))) document.set('findings', document.createNode([]));
  const findings = document.get('findings') as YAMLSeq<YAMLMap>;
  findings.flow = false;

  findings.items = findings.items.filter((entry) => !removed.includes(String(entry.get('id'))));
  for (const entry of findings.items) {
    const replacement = pins.get(String(entry.get('id')));
    if (replacement) entry.set('pins', pinsNode(document, replacement));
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

export function pinsNode(document: Document, pins: Pin[]): YAMLSeq {
  const node = document.createNode(pins, { aliasDuplicateObjects: false }) as YAMLSeq<YAMLMap>;
  for (const pin of node.items) pin.flow = true;
  restoreBigIntegers(node);
  visit(node, {
    Scalar(_key, scalar) {
      if (typeof scalar.value === 'string' && scalar.value.includes('\n')) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return node;
}

function toJson(document: Document): string {
  const value = document.toJS({
    reviver: (_key, item) => (typeof item === 'bigint' ? exactInteger(String(item)) : item),
  });
  return `${stringifyJson(value, 2)}\n`;
}
