import { apiIgnoresField } from './equivalences/api-ignores-field.js';
import { defaultTagsOverlap } from './equivalences/default-tags-overlap.js';
import { injectedAuthorization } from './equivalences/injected-authorization.js';
import { jsonReformatting } from './equivalences/json-reformatting.js';
import { letterCase } from './equivalences/letter-case.js';
import { nullVsEmpty } from './equivalences/null-vs-empty.js';
import { policyAccountIdVsRootArn } from './equivalences/policy-account-id-vs-root-arn.js';
import { policyListOrder } from './equivalences/policy-list-order.js';
import { policyNormalisedElement } from './equivalences/policy-normalised-element.js';
import { policySingleElementArray } from './equivalences/policy-single-element-array.js';
import { protocolNameVsNumber } from './equivalences/protocol-name-vs-number.js';
import { typeConversion } from './equivalences/type-conversion.js';
import { unorderedList } from './equivalences/unordered-list.js';
import { wrongArgument } from './equivalences/wrong-argument.js';
import type { FormatNormalizer, Normalizer, OrderNormalizer, ValueNormalizer } from './normalizer.js';

/** Any one of these erases a difference. Their order decides only which one is named. */
export const valueNormalizers: ValueNormalizer[] = [
  injectedAuthorization,
  defaultTagsOverlap,
  wrongArgument,
  nullVsEmpty,
  typeConversion,
  policySingleElementArray,
  policyAccountIdVsRootArn,
  policyNormalisedElement,
  letterCase,
  apiIgnoresField,
  protocolNameVsNumber,
];

export const orderNormalizers: OrderNormalizer[] = [policyListOrder, unorderedList];

export const formatNormalizers: FormatNormalizer[] = [jsonReformatting];

export const normalizers: Normalizer[] = [...valueNormalizers, ...orderNormalizers, ...formatNormalizers];
