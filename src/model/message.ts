/** A sentence as data. It is put into words only where it is shown, so it can be shown in either language. */
export interface Message {
  /** `topic.name`, of an entry in `src/messages`. */
  messageId: string;
  data?: Record<string, MessageValue | readonly MessageValue[]>;
}

export type MessageValue = string | number | boolean | null | undefined | Message;

/** A message, or text that has no translation: a model's own words, or a sentence that a release stored. */
export type Wording = Message | string;

export interface Reasoned {
  /** In the run's language. */
  reason: string;
  /** The sentences of `reason` as data, to be worded in another language. Absent where a model wrote it. */
  messages?: Wording[];
}

export type Warn = (warning: Message) => void;
