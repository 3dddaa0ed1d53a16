/** Parsers for the values of flags. */
import { UserError } from '../user-error';
import { formatNumber, listOf } from './format';

export function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new UserError(`${flag} must be a whole number from ${min} to ${formatNumber(max)}, not "${text}".`);
  };
}

export function oneOf<Choice extends string>(flag: string, choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((candidate) => candidate === text.toLowerCase());
    if (choice !== undefined) return choice;
    throw new UserError(`${flag} must be ${listOf(choices, 'or')}, not "${text}".`);
  };
}
