import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allows, constraintFor, hasUpperBound, pinnedVersion } from '../../src/upgrade/versions/constraint.js';
import { parseRequests } from '../../src/upgrade/versions/request.js';

describe('constraints', () => {
  it.each([
    ['~> 5.0', '5.100.0', '6.0.0'],
    ['~> 5.1.2', '5.1.9', '5.2.0'],
    ['~>5', '5.9.0', '6.0.0'],
    ['5.1', '5.1.0', '5.1.1'],
    ['>= 5.0, < 7', '6.46.0', '7.0.0'],
    ['> 5.9.0', '5.10.0', '5.9.0'],
    ['<= 6.46.0', '6.46.0', '6.46.1'],
    ['>= 5, != 6.46.0', '6.45.0', '6.46.0'],
  ])('%s allows %s and not %s', (constraint, allowed, excluded) => {
    expect([allows(constraint, allowed), allows(constraint, excluded)]).toEqual([true, false]);
  });

  it('tells bounded and pinned ones', () => {
    expect(['', '>= 5.0', '> 5, != 6.0.0', '~> 5.0', '< 7', '5.1.0'].map(hasUpperBound)).toEqual([
      false,
      false,
      false,
      true,
      true,
      true,
    ]);
    expect(['= 5.1.0', '5.1.0', '~> 5.1.0'].map(pinnedVersion)).toEqual(['5.1.0', '5.1.0', undefined]);
  });

  it('lets a target match exactly the versions that start with it', () => {
    const version = fc.tuple(fc.nat(3), fc.nat(3), fc.nat(3));
    const property = fc.property(version, version, fc.integer({ min: 1, max: 3 }), (a, b, length) => {
      const target = a.slice(0, length).join('.');
      expect(allows(constraintFor(target), b.join('.'))).toBe(b.slice(0, length).join('.') === target);
    });
    fc.assert(property, { seed: 5 });
  });
});

describe('requests', () => {
  it('pairs each --from with its --to', () => {
    expect(parseRequests({ to: ['aws@v6.46.0', 'hashicorp/google@latest'], from: ['google@6.49.2'] })).toEqual([
      { provider: 'aws', to: '6.46.0' },
      { provider: 'hashicorp/google', to: 'latest', from: '6.49.2' },
    ]);
    expect(parseRequests({ to: ['aws@6'], from: ['5.100.0'] })).toEqual([
      { provider: 'aws', to: '6', from: '5.100.0' },
    ]);
  });

  it.each([
    [{ to: ['aws'] }, '--to aws: expected'],
    [{ to: ['aws@6.x'] }, '--to aws@6.x: expected'],
    [{ to: ['aws@6'], from: ['aws@5'] }, 'an exact version'],
    [{ to: ['aws@6'], from: ['google@6.0.0'] }, 'no --to names that provider'],
  ])('refuses %j', (options, message) => expect(() => parseRequests(options)).toThrow(message));
});
