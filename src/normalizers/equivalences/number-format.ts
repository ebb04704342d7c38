import { text } from '../../model/value.js';
import { exactDecimal } from '../decimal.js';
import { defineNormalizer } from '../normalizer.js';
import { AMOUNTS, REWRITTEN_NUMBERS } from '../tables/amounts.js';

/** A leading zero marks an id or a file mode. */
const amountOf = (digits: string) => (/^[+-]?0\d/.test(digits) ? undefined : exactDecimal(digits));

export const numberFormat = defineNormalizer({
  id: 'number-format',
  summary: 'The same number with other digits after the point',
  reason: 'Both are the same number.',
  advice: 'Write the number as the service returns it, or upgrade the provider.',
  example: 'resource "aws_budgets_budget" "monthly" {\n  limit_amount = "1500" # read back as "1500.0"\n}',
  at: REWRITTEN_NUMBERS,
  alsoAt: AMOUNTS,
  same(desired, actual, { trail, block }) {
    // A service that keeps single precision prints 0.1 as 0.10000000149011612.
    if (typeof desired === 'number') return !Number.isInteger(desired) && Math.fround(desired) === actual;
    if (/version|release/i.test(`${trail} ${text(block.get('name'))} ${text(block.get('key'))}`)) return false;
    const amount = amountOf(text(desired));
    return amount !== undefined && amount === amountOf(text(actual));
  },
});
