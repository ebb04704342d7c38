import { someOf } from '../model/collections.js';
import type { Resource } from '../model/estate.js';

const RESOURCES_NAMED = 5;

/** The first few addresses, and a count of the rest. */
export function inWords(resources: Pick<Resource, 'address'>[]): string {
  const addresses = resources.map(({ address }) => address);
  return someOf(addresses, RESOURCES_NAMED);
}

/** The address, with its input where that is not the one of the finding. */
export function nameFrom(subject: Resource, other: Resource): string {
  return other.root === subject.root ? other.address : `${other.address} in ${other.root.input}`;
}

/** Text as one argument of a POSIX shell command. */
export function shellWord(word: string): string {
  return /^[\w./:=@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
