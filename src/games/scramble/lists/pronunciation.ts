/** Cells that say how a word sounds or is otherwise written, and not what it means. */

const PHONETIC = /^(?:\/[^/]+\/|\[[^[\]:]+\])$/;
const HAN = /[一-鿿]/g;
const KANA_OR_HAN = /[ぁ-ヿ一-鿿]/;
const KANA = /^[ぁ-ヿ～〜 ;；、/／()（）]+$/;
/** With tone marks that Western languages lack, or with tone numbers. */
const PINYIN = /[āēīōūǖǎěǐǒǔǚǘǜ]|^(?:[a-zü:]{1,6}[1-5] ?)+$/i;
const ACCENTED_SYLLABLES = /^[a-zA-Zü ']*[áàéèíìóòúù][a-züáàéèíìóòúù ']*$/;

export function isKana(cell: string): boolean {
  return KANA.test(cell);
}

export function isPronunciation(cell: string, word: string): boolean {
  if (PHONETIC.test(cell)) return true;
  if (!KANA_OR_HAN.test(word)) return false;
  // The word again: with its reading in brackets, or in traditional characters.
  const isRewritten = cell.replace(/\[[^[\]]*\]| /g, '') === word || cell.match(HAN)?.length === word.length;
  return isKana(cell) || isRewritten || PINYIN.test(cell) || ACCENTED_SYLLABLES.test(cell);
}
