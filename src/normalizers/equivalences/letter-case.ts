import { defineNormalizer, sameForm } from '../normalizer.js';
import { RECASED } from '../tables/names.js';

export const letterCase = defineNormalizer({
  id: 'letter-case',
  summary: 'The same name in other letter case',
  reason: 'The service ignores letter case here, and returns the value in a case of its own.',
  advice: 'Write the value in the case that the service returns, with lower() or upper() if it is computed.',
  example: 'resource "github_membership" "ada" {\n  username = "Ada" # read back as "ada"\n}',
  at: RECASED,
  same: sameForm((text) => text.toLowerCase()),
});
