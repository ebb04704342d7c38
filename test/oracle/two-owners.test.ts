import { afterAll, expect, test } from 'vitest';
import { startMoto } from '../lab/moto.js';
import { openWorkspace } from '../lab/workspace.js';
import { jsonFixture, readFixture } from '../support/fixtures.js';

const moto = await startMoto();
afterAll(() => moto.close());

const changed = (plan) =>
  plan.resource_changes.filter(({ change }) => change.actions[0] !== 'no-op').map(({ address }) => address);

/** Which of two rivals holds the wanted value is for a person to say. */
const NEEDS_A_DECISION = ['roles', 'policy', 'value'];

test('every diff that Terraform plans twice is named, and --fix settles those that need no decision', async () => {
  const { perpetual } = jsonFixture('perpetual/expected.json');
  const workspace = await openWorkspace({ files: { 'main.tf': readFixture('perpetual/main.tf') }, services: [moto] });
  await workspace.apply();
  const first = changed(await workspace.plan('first.json'));
  await workspace.apply('plan.bin');
  const second = changed(await workspace.plan('second.json'));

  const { findings } = await workspace.scan('second.json', '--offline', '--applied', 'first.json');
  const named = findings
    .filter(({ kind }) => kind === 'perpetual')
    .flatMap(({ address, related }) => [address, ...related]);
  expect(named).toEqual(expect.arrayContaining(second));
  for (const { addresses } of perpetual) {
    for (const plan of [first, second])
      expect(
        addresses.some((address) => plan.includes(address)),
        addresses.join(),
      ).toBe(true);
  }

  await workspace.scan('--offline', '--fix');
  const fixed = workspace.read('main.tf');
  await workspace.scan('--offline', '--fix');
  expect(workspace.read('main.tf')).toBe(fixed);

  await workspace.apply();
  const undecided = perpetual
    .filter(({ path }) => NEEDS_A_DECISION.includes(path))
    .flatMap(({ addresses }) => addresses);
  expect(changed(await workspace.plan()).filter((address) => !undecided.includes(address))).toEqual([]);
  await workspace.close();
});
