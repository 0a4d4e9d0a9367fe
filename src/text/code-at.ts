/**
 * `text.charCodeAt(at)`, for a loop over logged text. V8 stores strings in so many ways that it would look the
 * method up anew for each character, which makes such a loop four times as slow. So would reading `text.length` in it.
 */
export function codeAt(text: string, at: number): number {
  return String.prototype.charCodeAt.call(text, at);
}
