import type { Resource } from '../model/estate.js';

const RESOURCES_NAMED = 5;

/** The first few addresses, and a count of the rest. */
export function inWords(resources: Pick<Resource, 'address'>[]): string {
  const named = resources.slice(0, RESOURCES_NAMED).map(({ address }) => address);
  const rest = resources.length - named.length;
  return `${named.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}

/** The address, with its input where that is not the one of the finding. */
export function nameFrom(subject: Resource, other: Resource): string {
  return other.root === subject.root ? other.address : `${other.address} in ${other.root.input}`;
}

/** Text as one argument of a POSIX shell command. */
export function shellWord(word: string): string {
  return /^[\w./:=@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
