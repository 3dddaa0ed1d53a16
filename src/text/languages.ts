/** The languages that the arcade has words in, by their codes. */
export const LANGUAGES = { en: 'English', es: 'Spanish', fr: 'French', pt: 'Portuguese', nl: 'Dutch' };
export type Language = keyof typeof LANGUAGES;
