import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDriftignore } from '../../src/policy/driftignore.js';

it.each([
  ['aws_s3_bucket.foo', 'aws_s3_bucket.foo', true],
  ['aws_s3_bucket.foo', 'aws_s3_bucket.foo.bar', true],
  ['aws_s3_bucket.foo', 'aws_s3_bucket.food', false],
  ['aws_s3_bucket', 'aws_s3_bucket.any', true],
  ['aws_s3_bucket', 'aws_s3_bucket_policy.any', false],
  ['aws_s3_bucket.FOO', 'aws_s3_bucket.foo', false],
  ['aws_s3_bucket.a\\.b', 'aws_s3_bucket.a.b', true],
  ['aws_iam_policy.*admin', 'aws_iam_policy.arn:aws:iam::1:policy/team/admin', true],
  ['aws_iam_policy.a/b', 'aws_iam_policy.a/b', true],
  ['aws_vpc.vpc-?', 'aws_vpc.vpc-1', true],
  ['aws_vpc.vpc-?', 'aws_vpc.vpc-12', false],
  ['aws_vpc.vpc-[a-c1]', 'aws_vpc.vpc-b', true],
  ['aws_vpc.vpc-[^a-c]', 'aws_vpc.vpc-b', false],
  ['aws_vpc.[', 'aws_vpc.[', false],
  ['aws_vpc.[^]', 'aws_vpc.^', false],
  ['aws_vpc.[z-a]', 'aws_vpc.m', false],
  ['aws_route53_record.\\*', 'aws_route53_record.*', true],
  ['aws_route53_record.\\*', 'aws_route53_record.www', false],
  ['# aws_vpc\n\n   \n', 'aws_vpc.a', false],
  ['aws_vpc # why', 'aws_vpc.a', false],
  [' aws_vpc', 'aws_vpc.a', false],
  ['aws_vpc  \r\n', 'aws_vpc.a', true],
  ['*\n!aws_vpc', 'aws_vpc.a', false],
  ['*\n!aws_vpc', 'aws_subnet.a', true],
  ['!aws_vpc\n*', 'aws_vpc.a', true],
  ['aws_vpc.a\n!aws_vpc.*\naws_vpc.a.tags', 'aws_vpc.a.tags.Env', true],
  ['aws_vpc.*.tags.Env', 'aws_vpc.a', false],
])('%j against %s is %s', (text, subject, expected) => expect(parseDriftignore(text)(subject)).toBe(expected));

it('lets the last matching line decide, whatever the lines are', () => {
  const line = fc.string({ unit: fc.constantFrom(...'ab.*?[]^-\\/'), minLength: 1, maxLength: 6 });
  const subject = fc.string({ unit: fc.constantFrom(...'ab./'), maxLength: 5 });
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), line), { maxLength: 5 }), subject, (lines, name) => {
      const last = lines.findLast(([, pattern]) => parseDriftignore(pattern)(name));
      const text = lines.map(([ignores, pattern]) => (ignores ? pattern : `!${pattern}`)).join('\n');
      expect(parseDriftignore(text)(name)).toBe(last?.[0] ?? false);
    }),
    { seed: 8, numRuns: 2000 },
  );
});
