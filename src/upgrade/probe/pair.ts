import type { Memo } from './memo.js';
import type { Session } from './session.js';

/** The two releases, and their answers from earlier runs. */
export interface Pair {
  before: Session;
  after: Session;
  memo: Memo;
}
