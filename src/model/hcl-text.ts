import { UNKNOWN, type Attributes, type Value } from './value.js';

const ESCAPES: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_][\w-]*$/.test(name);
}

/** An HCL string literal that holds exactly this text: no template sequence survives. */
export function quote(content: string): string {
  const escaped = content
    .replace(/["\\\p{Cc}]/gu, (char) => ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/([$%])\{/g, '$1$1{');
  return `"${escaped}"`;
}

/** A value as a one-line HCL expression. */
export function literal(value: Value | undefined): string {
  if (value == null || value === UNKNOWN) return 'null';
  if (typeof value === 'string') return quote(value);
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  const entries = Object.entries(value).map(
    // A bare `for` would open a for expression.
    ([name, item]) => `${isIdentifier(name) && name !== 'for' ? name : quote(name)} = ${literal(item)}`,
  );
  return entries.length === 0 ? '{}' : `{ ${entries.join(', ')} }`;
}

/** `header { … }` around lines or other blocks. */
export function block(header: string, body: readonly string[]): string {
  return [`${header} {`, ...body.flatMap((part) => part.split('\n')).map((line) => `  ${line}`), '}'].join('\n');
}

/** `name = value` lines, aligned as `terraform fmt` aligns them. Nulls are left out. */
export function assignments(attributes: Attributes): string[] {
  const set = Object.entries(attributes).filter(([, value]) => value != null);
  const width = Math.max(0, ...set.map(([name]) => name.length));
  return set.map(([name, value]) => `${name.padEnd(width)} = ${literal(value)}`);
}
