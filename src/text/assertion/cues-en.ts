import type { CueTables } from "./cue-tables.ts";

/** Each of the first phrases, followed by each of the second. */
function pairs(firsts: string, seconds: string): string {
  const split = (phrases: string): string[] => phrases.split(/,\s*/);
  return split(firsts)
    .flatMap((first) => split(seconds).map((second) => `${first} ${second}`))
    .join(",");
}

const BE = "is, are, was, were, been, be";
const NOT =
  "not, isn't, aren't, wasn't, weren't, no longer, not be, won't be, cannot be, can't be, not been, not typically, not usually, not currently";
const SUBJECTS = "i, we, you, he, she, it, they, there";
const AUXILIARIES = `am, is, are, was, were, do, does, did, have, has, can, could, will, would, should, shall, may,
  must, isn't, aren't, don't, doesn't, didn't, won't, wouldn't, shouldn't, can't, couldn't`;

export const ENGLISH: CueTables = {
  denial: `no, not, never, neither, nor, none of, nothing, nobody, without, w/o, cannot, no longer, hardly any,
    can't, won't, don't, doesn't, didn't, isn't, aren't, wasn't, weren't, haven't, hasn't, hadn't, couldn't,
    wouldn't, shouldn't, mustn't, needn't, ain't, unable to, impossible to, unlikely to, ineligible for,
    deny, denies, denied, denying, refuse to, refuses, refused, declines, declined to, decline to,
    fail to, fails to, failed to, yet to, avoid, avoids, avoiding, prevent, prevents, preventing, refrain from,
    instead of, rather than, free of, free from, clear of, absence of, lack of, lacks, exempt from,
    negative for, unremarkable for, ruled out, rules out, resolution of, stop taking, stop using`,
  supposition: `if, unless, in case, in the event, suppose, supposing, assume, assuming, provided that, as long as,
    ^should you, should he, should she, should there, ^had you, once you, once we, once i have, whenever,
    as needed for, watch for, watch out for, monitor for, return for, come back for`,
  question: `whether, rule out, r/o, evaluate for, ${pairs("how, where", "do i, can i, do you, can you, would i, should i, do we, to")},
    ${pairs("can, could, may, shall, should, do, did, will, would, am", "i")}, ^any chance, ^can you, ^could you, ^would you, is it possible,
    is there, are there, how about, what about, would you like, do you want`,
  denialAfter: `${pairs(NOT, "available, possible, allowed, permitted, offered, included, supported, provided, accepted")},
    ${pairs(NOT, "guaranteed, required, needed, necessary, recommended, an option, applicable, covered, issued")},
    ${pairs(NOT, "purchased, given, made, charged, performed, done, reported")},
    ${pairs(NOT, "seen, found, present, identified, noted, detected, observed, appreciated, evident, visualized, demonstrated")},
    ${pairs(BE, "ruled out, excluded, denied, negative, absent, unlikely, unavailable, impossible, prohibited, gone, avoided")},
    not apply, doesn't apply, don't apply, ruled out$, negative$, absent$, unlikely$, resolved$, has resolved, have resolved,
    had resolved, resolved with, resolved after, : no$, : none, : denied, : denies$, : negative`,
  suppositionAfter: "",
  questionAfter: "or not$",
  prefix: "non, non-, zero, stopped",
  suffix: "-free, pain free",
  inversion: AUXILIARIES,
  harmless: `not only, not just, not merely, no doubt, without doubt, without a doubt, without question, no wonder,
    no problem$, no worries, no matter, not to mention, nothing but, none other than, if not$, why not, if so$,
    ${pairs("no, not", "more than, less than, later than, fewer than, earlier than")}, not exceed, don't exceed, never exceed,
    ${pairs("not, don't, never", "hesitate, forget, worry, fail to")}, not to exceed, not to worry, can't wait, cannot wait,
    ${pairs("can't, cannot, couldn't, won't, wouldn't", "help but, stop, believe, rule out, exclude, deny")}, not rule out, not exclude,
    ${pairs("not, cannot be, can't be, not be, not been, hasn't been", "ruled out, excluded")}, not uncommon, not unusual,
    ${pairs("no, no significant, no interval, without", "change, increase, improvement, relief")}, without difficulty,
    without contrast, ${pairs("^no", "i, we, you, it, thanks, thank you")},
    without delay, without fail, gram negative, gram-negative, balance is negative, balance was negative,
    as if, so far, so much, as well as, as soon as possible, so many, so long, once a, at once, no-show, no show`,
  ending: `but, however, although, though, whereas, nevertheless, nonetheless, except, apart from, aside from,
    other than, therefore, instead, positive for, complains of, complaining of, presents with, presented with,
    admits to, endorses, ^reports, and reports, and developed, ^with, ^positive, ^yet, yet i, yet it, and yet`,
  aside: `because, since, so, due to, despite, which, who, while, until, after, given that, now that, secondary to,
    ${pairs("cause, source, etiology, explanation, reason", "of, for")}, ${pairs("as, that, when", "i, my")}, ^or the, ^or it, ^or we, ^or you, about my, about your, i thought, as it's, as it, as you, as the, as they,
    ${pairs("and", `${SUBJECTS}, i'm, i've, it's, i'd, my, the, now, am, is, was, has, have, had, got, would, will, still, want, need`)}`,
  consequence: `then, please, ${pairs("i, we, you", "can, will, would, may, should, must, could")}, i'll, we'll, you'll,
    let me know, feel free`,
  predicate: "will, would, may, must, should, only",
  embedding: "think, believe, guarantee, promise, say, mean, sure, certain, expect, confirm, evidence",
  frameStart: "",
  frameEnd: "",
  openQuestion:
    "why, what, what's, when, where, where's, ^which, ^who, how, how come, how much, how long, how many, how often",
  granting: "my, your, his, her, our, their, this, these, those",
  pivot: "",
  weakPivot: "",
  joiner: "or, nor, and, /",
  continuer: "or, nor, such as, including, like, and if",
  additive: "and, have, has",
  clauseWord: `${SUBJECTS}, i'm, i've, i'd, it's, you're, we're, there's, ${AUXILIARIES}, had, ^the, ^this, ^that, ^your, ^my,
    ^just, ^mild, ^some, ^take, ^use, ^call, ^contact, ^see, ^try, ^go, ^get, ^give, ^let, ^ask, ^thanks, ^thank`,
  announcer: "following, these, below",
};
