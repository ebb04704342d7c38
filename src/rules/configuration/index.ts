import type { Rule } from '../rule.js';
import { autoscaledCount } from './autoscaled-count.js';
import { impureFunction } from './impure-function.js';
import { maskedValue } from './masked-value.js';
import { misplacedValue } from './misplaced-value.js';

export const configurationRules: Rule[] = [impureFunction, autoscaledCount, maskedValue, misplacedValue];
