import coerce from 'semver/functions/coerce.js';

/** Whether a provider version comes before a release. Undefined where the version is not known. */
export function isBefore(version: string | undefined, release: string): boolean | undefined {
  const parsed = coerce(version);
  return parsed ? parsed.compare(release) < 0 : undefined;
}
