import { printableLines } from '../text.ts';

/** Markup that is safe to emit. Everything else that `html` is given is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

export function html(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(literals.map((literal, index) => literal + render(values[index])).join(''));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === undefined) return '';
  return printableLines(String(content)).replaceAll(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** A finding's prose, in which backticks mark code. */
export const prose = (text: string): Markup[] =>
  text.split(/`([^`]+)`/).map((piece, index) => (index % 2 === 1 ? html`<code>${piece}</code>` : html`${piece}`));

/** An element id that is distinct for every name, and needs no escaping in a link. */
export const anchorOf = (kind: 'case' | 'finding', name: string): string =>
  `${kind}-${name.replaceAll(/[^a-zA-Z\d/-]/gu, (character) => `_${character.codePointAt(0)?.toString(16)}_`)}`;

export const link = (kind: 'case' | 'finding', name: string): Markup =>
  html`<a href="#${anchorOf(kind, name)}">${name}</a>`;

export const badge = (word: string, text = word): Markup => html`<span class="badge ${word}">${text}</span>`;

export function table(header: string[], rows: Markup[], className: string): Markup {
  return html`<table class="${className}"><thead><tr>${header.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
}

export const command = (label: string, text: string): Markup =>
  html`<p>${label}: <code class="command">${text}</code> <button type="button" class="copy">Copy</button></p>`;

/** A control of a list's filter. Its name is its key in the address, and that of the items' data attribute. */
export const choice = (name: string, label: string, values: readonly string[]): Markup =>
  html`<label>${label} <select name="${name}"><option value="">all</option>${values.map((value) => html`<option>${value}</option>`)}</select></label>`;

export const search = (name: string, label: string, placeholder: string): Markup =>
  html`<label>${label} <input name="${name}" type="search" placeholder="${placeholder}" autocomplete="off"></label>`;

/** `items` selects what the controls filter. */
export const filters = (items: string, label: string, controls: Markup[]): Markup =>
  html`<div class="filters" role="search" aria-label="${label}" data-items="${items}">${controls}<output aria-live="polite"></output></div>`;
