import { normalizers } from '../../normalizers/registry.js';
import type { Rule } from '../rule.js';
import { ruleFor } from './equivalent.js';
import { externallyOwnedField, serverAddsListItems, twoOwners } from './hints/owners.js';
import { floatingReference, projectNumberVsId, versionPrefix } from './hints/references.js';
import { possibleRespelling } from './hints/spelling.js';
import { computedMarkedUnknown, deferredDataSource, impureFunctionHint } from './hints/unknowns.js';
import { maskedSecret, notReadBack } from './hints/unread.js';
import { recurring } from './recurring.js';

export const planRules: Rule[] = [
  ...normalizers.map(ruleFor),
  recurring,
  floatingReference,
  versionPrefix,
  projectNumberVsId,
  maskedSecret,
  notReadBack,
  twoOwners,
  serverAddsListItems,
  externallyOwnedField,
  deferredDataSource,
  impureFunctionHint,
  computedMarkedUnknown,
  possibleRespelling,
];
