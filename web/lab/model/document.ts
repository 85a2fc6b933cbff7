// Reading and changing values in the YAML by their paths, with its comments and layout kept.
// What the text means is for the library to say (odds.ts); this file only finds places in it.
import { computed } from '@preact/signals';
import { type Document, isCollection, isMap, isNode, isScalar, isSeq, type Pair } from 'yaml';
import { parseDocument, visit, type YAMLMap } from 'yaml';
import { replaceText, text } from './editor.ts';

export type Path = string[];
export type Change = [Path, unknown];

const WIDEST_FLOW = 90;
const WIDEST_FLOW_LIST = 160;

/** Every scalar stays the text that was typed, so `1.50` and `yes` are written back unchanged. */
function parse(source: string): Document {
  return parseDocument(source, { schema: 'failsafe', uniqueKeys: false });
}

/** Null while the text is not YAML that holds a map. */
export const written = computed((): Record<string, unknown> | null => valuesOf(text.value));

export function valuesOf(source: string): Record<string, unknown> | null {
  try {
    const document = parse(source);
    const values: unknown = document.errors.length ? null : document.toJS();
    return isRecord(values) ? values : null;
  } catch {
    return null;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** As keys are compared: `Day 1 vote` is `day1_vote`. */
export function folded(key: string): string {
  return key
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\s_-]/gu, '');
}

/** A key may be dotted: `rules.bullets` is `bullets` in `rules`. Gives what is left of the path after
 * the key, or null if the path does not go through it. */
function pathAfter(key: string, path: Path): Path | null {
  const rest = [...path];
  for (const word of key.split('.')) {
    const [first, ...more] = rest.shift()?.split('.') ?? [];
    if (first === undefined || folded(first) !== folded(word)) return null;
    if (more.length) rest.unshift(more.join('.'));
  }
  return rest;
}

export function valueIn(root: unknown, path: Path): unknown {
  const [first] = path;
  if (first === undefined) return root;
  if (!isRecord(root)) return undefined;
  const direct = Object.hasOwn(root, first) ? valueIn(root[first], path.slice(1)) : undefined;
  if (direct !== undefined) return direct;
  for (const [key, item] of Object.entries(root)) {
    const rest = key === first ? null : pathAfter(key, path);
    const found = rest ? valueIn(item, rest) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

/** What the text says at a path, if anything. */
export function writtenAt(...path: Path): unknown {
  return valueIn(written.value, path);
}

function keyOf({ key }: Pair): string {
  return isScalar(key) ? String(key.value) : '';
}

/** The pair that goes furthest along the path. */
function pairOn(map: YAMLMap, path: Path): Pair | undefined {
  const pairs = map.items.filter((pair) => pathAfter(keyOf(pair), path));
  return pairs.sort((a, b) => keyOf(b).length - keyOf(a).length)[0];
}

/** Null stands for itself, and the rest becomes text. */
function asTyped(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asTyped);
  if (isRecord(value))
    return new Map(Object.entries(value).map(([key, item]) => [key, asTyped(item)]));
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
}

/** What is short goes on one line, as a person would write it. */
function nodeOf(document: Document, value: unknown): unknown {
  const node = document.createNode(asTyped(value));
  visit(node, (_, each) => {
    if (!isCollection(each)) return;
    const isNamed = isMap(each) && each.has('borders');
    const widest = isSeq(each) ? WIDEST_FLOW_LIST : WIDEST_FLOW;
    each.flow = isNamed || JSON.stringify(each).replaceAll('"', '').length <= widest;
  });
  return node;
}

function put(document: Document, map: YAMLMap, path: Path, value: unknown): void {
  // Dotted keys that lie below the path are part of the value that is replaced.
  map.items = map.items.filter((each) => !pathAfter(path.join('.'), [keyOf(each)])?.length);
  let pair = pairOn(map, path);
  if (!pair && value === undefined) return;
  if (!pair) map.items.push((pair = document.createPair(path[0], '')));
  const rest = pathAfter(keyOf(pair), path) ?? [];
  if (rest.length) {
    if (!isMap(pair.value) && value === undefined) return;
    const inner = isMap(pair.value) ? pair.value : document.createNode(new Map());
    if (typeof value === 'string' ? value.includes('\n') : isRecord(value)) inner.flow = false;
    put(document, (pair.value = inner), rest, value);
    if (inner.items.length) return;
  } else if (value !== undefined) {
    const comment = isNode(pair.value) ? pair.value.comment : undefined;
    pair.value = Object.assign(nodeOf(document, value) as object, { comment });
    return;
  }
  map.items.splice(map.items.indexOf(pair), 1);
}

/** The text after the changes. An undefined value removes its key, and any map left empty. */
export function changed(source: string, changes: Change[]): string {
  const document = parse(source);
  const { contents } = document;
  if (document.errors.length || !isMap(contents)) return source;
  contents.flow = false;
  for (const [path, value] of changes) put(document, contents, path, value);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false, indentSeq: true });
}

/** Makes the changes as one step of the history. */
export function change(...changes: Change[]): void {
  replaceText(changed(text.peek(), changes));
}

/** A value as one line, for a text field. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return value.map(inline).join(', ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function isYes(value: unknown): boolean {
  return ['yes', 'true', 'on', 'si', '1'].includes(folded(inline(value)));
}
