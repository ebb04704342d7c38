import { resolve } from 'node:path';
import { ReadFailure } from '../model/errors.js';
import type { Root } from '../model/estate.js';
import { unchecked, type Unchecked } from '../model/observation.js';
import type { Runtime } from '../model/runtime.js';
import { knownChanges } from './catalogue/index.js';
import { Changes } from './changes.js';
import { checkArguments } from './checks/arguments.js';
import { checkConstraints } from './checks/constraints.js';
import { checkDefaults } from './checks/defaults.js';
import { checkKnown } from './checks/known.js';
import { checkReferences } from './checks/references.js';
import { checkTypes } from './checks/types.js';
import { checkVerdicts } from './checks/verdicts.js';
import { blindSpots } from './blind-spots.js';
import { interview, type Answers } from './probe/interview.js';
import type { Providers } from './providers.js';
import type { Issue, Upgrade } from './upgrade.js';
import { usageOf } from './usage/index.js';
import type { Declaration, Dependency } from './usage/model.js';
import type { Move } from './versions/move.js';

/** The audit of one provider in one root. */
export interface Examination {
  root: Root;
  issues: Issue[];
  /** Every declaration of the provider, and why it was not checked in full. */
  coverage: Map<Declaration, Unchecked | undefined>;
  notes: string[];
}

export async function examine(
  root: Root,
  dependency: Dependency,
  move: Move,
  providers: Providers,
  runtime: Runtime,
): Promise<Examination> {
  const { pair, schemas, failure } = await start(root, move, providers, runtime);
  const changes = new Changes(knownChanges(move.name, move.from, move.to), schemas);
  const usage = usageOf(root, dependency.source, (type) => schemas?.before.resource(type)?.schema);
  const upgrade: Upgrade = { root, label: move.label, changes, ...usage };
  const answers = pair ? await interview(upgrade, pair, runtime) : new Map<Declaration, Answers>();
  await pair?.memo.save();
  return {
    root,
    issues: [...check(upgrade, answers), ...checkConstraints(move, dependency.requirements)],
    coverage: new Map(usage.declarations.map((one) => [one, failure ?? answers.get(one)?.failure])),
    notes: [...move.notes, ...blindSpots(upgrade, move, dependency)],
  };
}

export function check(upgrade: Upgrade, answers: Map<Declaration, Answers>): Issue[] {
  const own = [
    ...checkTypes(upgrade),
    ...checkArguments(upgrade),
    ...checkKnown(upgrade),
    ...checkDefaults(upgrade, answers),
  ];
  return [...own, ...checkVerdicts(upgrade, answers, own), ...checkReferences(upgrade, answers)];
}

async function start(root: Root, { name, from, label, binaries }: Move, providers: Providers, runtime: Runtime) {
  const without = (cause: string) =>
    unchecked(
      'no-provider',
      `Checked against the catalogue only, since ${cause}. Schemas, validation, the state upgrade and defaults were not checked.`,
    );
  if ('failure' in binaries) return { failure: without(binaries.failure) };
  runtime.progress(`Reading the schemas of ${name} ${from} and ${label}`);
  try {
    const pair = await providers.pair(name, binaries, [resolve(runtime.cwd, root.input), root.workspace]);
    const [before, after] = await Promise.all([pair.before.schemas(), pair.after.schemas()]);
    return { pair, schemas: { before, after } };
  } catch (error) {
    if (!(error instanceof ReadFailure)) throw error;
    return { failure: without(error.message.replace(/\.$/, '')) };
  }
}
