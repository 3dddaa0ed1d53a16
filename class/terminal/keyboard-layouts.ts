/** Hotkeys go by their place on the keyboard while a Cyrillic or Greek layout is active. */
const LATIN = 'qwertyuiopasdfghjklzxcvbnm';
const LAYOUTS = ['йцукенгшщзфывапролдячсмить', 'йцукенгшщзфівапролдячсмить', ' ςερτυθιοπασδφγηξκλζχψωβνμ'];

export function latinKeyAt(letter: string): string | undefined {
  const layout = letter.length === 1 && LAYOUTS.find((letters) => letters.includes(letter));
  return layout ? LATIN[layout.indexOf(letter)] : undefined;
}
