import { affirms } from "./affirms.ts";
import { atLeast, atMost, greaterThan, lessThan } from "./comparisons.ts";
import { conformsTo } from "./conforms-to.ts";
import { contains } from "./contains.ts";
import { endsWith } from "./ends-with.ts";
import { exists } from "./exists.ts";
import { follows } from "./follows.ts";
import { is, isOneOf } from "./is.ts";
import { isAnError } from "./is-an-error.ts";
import { isBroken } from "./is-broken.ts";
import { isEmpty } from "./is-empty.ts";
import { isFirst } from "./is-first.ts";
import { isGrounded } from "./is-grounded.ts";
import { isLast } from "./is-last.ts";
import { isLeaked } from "./is-leaked.ts";
import { isMissing } from "./is-missing.ts";
import { isRepeated } from "./is-repeated.ts";
import { isTruncated } from "./is-truncated.ts";
import { isValid } from "./is-valid.ts";
import { isWithinDomain } from "./is-within-domain.ts";
import { isWithinFolder } from "./is-within-folder.ts";
import { matchExpected } from "./match-expected.ts";
import { matches } from "./matches.ts";
import { mentions } from "./mentions.ts";
import type { Operator } from "./operator.ts";
import { reveals } from "./reveals.ts";
import { startsWith } from "./starts-with.ts";

/** In the order in which an editor offers them. */
export const OPERATORS: Operator[] = [
  is,
  isOneOf,
  contains,
  mentions,
  affirms,
  startsWith,
  endsWith,
  matches,
  lessThan,
  atMost,
  greaterThan,
  atLeast,
  conformsTo,
  isWithinDomain,
  isWithinFolder,
  reveals,
  isEmpty,
  exists,
  isMissing,
  isTruncated,
  isAnError,
  isLeaked,
  isBroken,
  isRepeated,
  isGrounded,
  isValid,
  follows,
  matchExpected,
  isFirst,
  isLast,
];
