/** The words of plain mode: those that it obeys, and how it spells for a screen reader. */
import { lettersOf, signsOf } from '../../../class/anagram/letters';

export const COMMANDS = [
  'pass',
  'hint',
  'shuffle',
  'help',
  'start',
  'resign',
  'wait',
  'quit',
  'exit',
  'menu',
  'back',
  'guess',
];
export const QUESTIONS = ['repeat', 'letters', 'score'];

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
