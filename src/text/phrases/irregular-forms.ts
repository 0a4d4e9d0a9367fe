/** Each verb with its past forms. Its forms in -s and -ing are regular. */
export const IRREGULAR_VERBS = groupsOf(`
  arise arose arisen, awake awoke awoken, bear bore borne born, beat beaten, become became,
  begin began begun, bend bent, bet, bid, bind bound, bite bit bitten, bleed bled, blow blew blown,
  break broke broken, breastfeed breastfed, breed bred, bring brought, build built, burn burnt burned,
  burst, buy bought, catch caught, choose chose chosen, come came, cost, cut, deal dealt, dig dug,
  draw drew drawn, dream dreamt dreamed, drink drank drunk, drive drove driven, eat ate eaten,
  fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled, fly flew flown,
  forbid forbade forbidden, forget forgot forgotten, forgive forgave forgiven, freeze froze frozen,
  get got gotten, give gave given, go went gone, grow grew grown, hang hung hanged, hear heard,
  hide hid hidden, hit, hold held, hurt, keep kept, know knew known, lay laid, lead led,
  learn learnt learned, leave left, lend lent, let, lie lied lain, light lit lighted, lose lost,
  make made, mean meant, meet met, mislead misled, mistake mistook mistaken, misunderstand misunderstood,
  overpay overpaid, override overrode overridden, overwrite overwrote overwritten, pay paid,
  prepay prepaid, prove proved proven, put, quit, read, repay repaid, resend resent, reset,
  rewrite rewrote rewritten, ride rode ridden, ring rang rung, rise rose risen, run ran, say said,
  see saw seen, seek sought, sell sold, send sent, set, shake shook shaken, shoot shot, show showed shown,
  shrink shrank shrunk, shut, sing sang sung, sink sank sunk, sit sat, sleep slept, slide slid,
  smell smelt smelled, speak spoke spoken, spell spelt spelled, spend spent, spill spilt spilled,
  spit spat, split, spread, stand stood, steal stole stolen, stick stuck, sting stung, strike struck,
  swear swore sworn, sweep swept, swell swelled swollen, swim swam swum, take took taken, teach taught,
  tear tore torn, tell told, think thought, throw threw thrown, undergo underwent undergone,
  understand understood, undertake undertook undertaken, undo undid undone, wake woke woken,
  wear wore worn, win won, withdraw withdrew withdrawn, withhold withheld, write wrote written`);

/** Each word with all its other forms. */
export const OTHER_IRREGULARS = groupsOf(`
  be am is are was were been being, have has had having, do does did done doing, analysis analyses,
  bacterium bacteria, child children, criterion criteria, diagnosis diagnoses, foot feet, half halves,
  knife knives, life lives, man men, mouse mice, person people persons, shelf shelves, thief thieves,
  tooth teeth, wife wives, woman women`);

function groupsOf(table: string): string[][] {
  return table.split(",").map((group) => group.trim().split(" "));
}
