export const BULLETS = '•••';

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** Takes a password out of a text, wherever it is not just part of a longer word. */
export function redact(text: string, password: string | null | undefined): string {
  if (!password) return text;
  return text.replaceAll(password, (match, at: number) =>
    WORD_CHARACTER.test(text.charAt(at - 1) + text.charAt(at + match.length)) ? match : BULLETS,
  );
}
