import type { Rule } from '../rule.js';

export const planRules: Rule[] = [];
