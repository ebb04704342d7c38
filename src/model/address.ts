import { quote } from './hcl-text.js';

export type InstanceKey = string | number;

export interface ModuleStep {
  name: string;
  key?: InstanceKey;
}

export interface Address {
  /** Empty at the root. */
  module: ModuleStep[];
  mode: 'managed' | 'data';
  type: string;
  name: string;
  key?: InstanceKey;
}

const STEP = /([\p{ID_Start}_][\p{ID_Continue}-]*)(?:\[(?:(\d+)|"((?:[^"\\]|\\.)*)")\])?(?:\.(?=.)|$)/suy;
const KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/gs;
const ESCAPE = /\\(?:u([\dA-Fa-f]{4})|U(00(?:0[\dA-Fa-f]|10)[\dA-Fa-f]{4})|(.))|([$%])\4(?=\{)/gs;
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
/** What Go does not call printable, and Terraform therefore escapes. */
const UNPRINTABLE = /[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;

/** `module.a["x.y"].aws_vpc.b[0]`. Undefined for anything but the address of a resource or of one instance. */
export function parseAddress(text: string): Address | undefined {
  const parsed = parseSteps(text);
  if (!parsed) return undefined;
  const { module, rest } = parsed;
  const isData = rest.length === 3 && isBare(rest[0], 'data');
  const [type, name, surplus] = isData ? rest.slice(1) : rest;
  if (!type || !name || surplus || type.key !== undefined || isBare(type, 'data')) return undefined;
  return { module, mode: isData ? 'data' : 'managed', type: type.name, ...name };
}

/** `module.a["x"].module.b`, or `""` for the root. */
export function parseModule(text: string): ModuleStep[] | undefined {
  const parsed = parseSteps(text);
  return parsed?.rest.length === 0 ? parsed.module : undefined;
}

export function formatAddress({ module, mode, type, name, key }: Address): string {
  const prefix = module.length === 0 ? '' : `${formatModule(module)}.`;
  return `${prefix}${mode === 'data' ? 'data.' : ''}${type}.${name}${formatKey(key)}`;
}

export function formatModule(module: readonly ModuleStep[]): string {
  return module.map(({ name, key }) => `module.${name}${formatKey(key)}`).join('.');
}

/** The address of a resource or module as the configuration knows it: `module.a.aws_vpc.b`. */
export function withoutKeys(address: string): string {
  return address.replace(KEY, '');
}

/** `[0]`, `["x"]`, or `""` for no key. */
export function formatKey(key: InstanceKey | undefined): string {
  if (key === undefined) return '';
  return `[${typeof key === 'number' ? key : quote(key).replace(UNPRINTABLE, escapeCodePoint)}]`;
}

function escapeCodePoint(char: string): string {
  const hex = (char.codePointAt(0) ?? 0).toString(16);
  return hex.length > 4 ? `\\U${hex.padStart(8, '0')}` : `\\u${hex.padStart(4, '0')}`;
}

function parseSteps(text: string): { module: ModuleStep[]; rest: ModuleStep[] } | undefined {
  const module: ModuleStep[] = [];
  const rest: ModuleStep[] = [];
  for (STEP.lastIndex = 0; STEP.lastIndex < text.length;) {
    const [, name, index, quoted] = STEP.exec(text) ?? [];
    if (name === undefined) return undefined;
    const key = index !== undefined ? Number(index) : quoted?.replace(ESCAPE, unescape);
    const step = key === undefined ? { name } : { name, key };
    if (rest.length === 1 && isBare(rest[0], 'module')) {
      module.push(step);
      rest.pop();
    } else rest.push(step);
  }
  return { module, rest };
}

function unescape(_match: string, short?: string, long?: string, char?: string, doubled?: string): string {
  const hex = short ?? long;
  return hex ? String.fromCodePoint(parseInt(hex, 16)) : (doubled ?? CONTROLS[char ?? ''] ?? char ?? '');
}

function isBare(step: ModuleStep | undefined, name: string): boolean {
  return step?.name === name && step.key === undefined;
}
