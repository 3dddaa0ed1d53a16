/** Words as a screen reader should meet them. */
import { lettersOf, signsOf } from '../../../class/anagram/letters';

const SIGN_NAMES: Readonly<Record<string, string>> = { ' ': 'space', '-': 'hyphen' };

/** With spaces between the letters, a screen reader names each one. */
export function spelt(text: string): string {
  const letters = lettersOf(text);
  return signsOf(text)
    .flatMap((signs, index) => [...[...signs].map((sign) => SIGN_NAMES[sign] ?? 'apostrophe'), letters[index] ?? []])
    .flat()
    .join(' ');
}

export function sentence(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}
