/** The language of all that an owner reads. */
export type Language = "en" | "zh";
