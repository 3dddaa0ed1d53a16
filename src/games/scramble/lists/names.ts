/** The names that people give to columns, and the words that only state grammar. */
import { fold } from '../../../../class/anagram/letters';

/**
 * `side` is one side of a card, such as a language, and may be word or clue. A `remark` is a clue only where there is
 * no other. `other` is neither.
 */
export type Role = 'word' | 'clue' | 'side' | 'remark' | 'other';

const LONGEST_NAME = 60;

const NAMES: Readonly<Record<Role, RegExp>> = {
  word: /^((SPELLING|VOCAB(ULARY)?|TARGET|NEW|KEY) ?)?(WORD|TERM)S?( ?LIST)?$|^(SPELLINGS?|VOCAB(ULARY)?|HEADWORD|EXPRESSION|PHRASE|LEMMA|WORT|BEGRIFF|VOKABEL|MOT|TERME|PALABRA|TERMINO|PAROLA|PALAVRA|WOORD|KELIME|SOZCUK|SLOVO|SLOVICKO|SLOWO|SLOWKO|SZO|СЛОВО|ΛΕΞΗ|単語|語彙|单词|词语|生词|單字|단어)$/,
  clue: /^(CLUE|HINT|DEF|DEFINITION|MEANING|TRANSLATION|GLOSS|DESCRIPTION|EXPLANATION|HINWEIS|BEDEUTUNG|UBERSETZUNG|INDICE|TRADUCTION|PISTA|DEFINICION|TRADUCCION|SIGNIFICADO|TRADUCAO|TRADUZIONE|SIGNIFICATO|VERTALING|BETEKENIS|ANLAMI?|CEVIRI|PREKLAD|VYZNAM|TLUMACZENIE|ZNACZENIE|JELENTES|ПЕРЕВОД|ЗНАЧЕНИЕ|ПЕРЕКЛАД|ΜΕΤΑΦΡΑΣΗ|ΣΗΜΑΣΙΑ|意味|意思|释义|翻译|뜻|의미)S?$/,
  side: /^(FRONT|BACK|QUESTION|ANSWER|SOURCE|TARGET|ENGLISH|FRENCH|SPANISH|GERMAN|ITALIAN|PORTUGUESE|DUTCH|RUSSIAN|GREEK|TURKISH|LATIN|POLISH|SWEDISH|JAPANESE|CHINESE|KOREAN|HINDI|ARABIC|HEBREW|CZECH|HUNGARIAN|UKRAINIAN|DANISH|NORWEGIAN|FINNISH|VIETNAMESE|THAI|INDONESIAN|MANDARIN|KANJI|HANZI|SIMPLIFIED|DEUTSCH|ENGLISCH|SPANISCH|FRANZOSISCH|FRANCAIS|ANGLAIS|ESPANOL|INGLES|ITALIANO|PORTUGUES|NEDERLANDS|ENGELS|POLSKI|ANGIELSKI|CESKY|ANGLICKY|TURKCE|INGILIZCE|ΕΛΛΗΝΙΚΑ|ΑΓΓΛΙΚΑ|日本語|英語|中文|英文|한국어|영어|РУССКИЙ|АНГЛИЙСКИЙ|NOMEN|SUBSTANTIV|INFINITIVE|EN|DE|FR|ES|IT|PT)( WORD)?$/,
  remark: /^(SENTENCE|EXAMPLE( SENTENCE)?|NOTE|COMMENT|BEISPIEL|EXEMPLE|EJEMPLO)S?$/,
  other:
    /^(#|NO|NR|NUM|NUMBER|ID|GUID|INDEX|RANK|COUNT|FREQ(UENCY)?|SCORE|DATE|POS|PART ?OF ?SPEECH|(WORD )?(TYPE|CLASS)|WORTART|GENDER|GENUS|ARTICLE|ARTIKEL|PLURAL|READING|PRONUNCIATION|IPA|PINYIN|KANA|HIRAGANA|FURIGANA|ROMAJI|ROMANI[SZ]ATION|TRANSLITERATION|TRANSCRIPTION|PHONETICS?|ТРАНСКРИПЦИЯ|読み|拼音|AUDIO|SOUND|IMAGE|PICTURE|CEFR|TAGS?|DECK|CATEGORY|TOPIC|LEVEL|DIFFICULTY|GRADE|UNIT|LESSON|CHAPTER|WEEK|LANGUAGE)$/,
};

const GRAMMAR =
  /^(N|V|VB|VT|VI|M|F|NM|NF|NT|PL|ADJ|ADV|PREP|PRON|CONJ|DET|ART|MASC|FEM|NEUT|NOUN|VERB|ADJECTIVE|ADVERB|PREPOSITION|PRONOUN|CONJUNCTION|DETERMINER|INTERJECTION|PHRASE|MASCULINE|FEMININE|NEUTER|DER|DIE|DAS|EL|LA|LE|LOS|LAS|LES|IL|LO|DE|HET|[ABC][12])$/;

/** A header cell as the patterns expect it: "Spelling_word (UK):" gives SPELLING WORD. */
export function nameIn(cell: string): string {
  const name = cell.slice(0, LONGEST_NAME).replace(/^\*+|(?<![.:*])[.:*]+$/g, '');
  return fold(
    name
      .replace(/\([^(]*\)$/, '')
      .trimEnd()
      .replace(/[\s_-]+/g, ' '),
  );
}

export function roleOf(cell: string): Role | undefined {
  const name = nameIn(cell);
  return (Object.keys(NAMES) as Role[]).find((role) => NAMES[role].test(name));
}

/** As `roleOf`, for a name that is known to head a column, and may be made of several: "Vocabulary-English". */
export function roleOfHeader(name: string): Role | undefined {
  const roles = nameIn(name).split(' ').map(roleOf);
  return roleOf(name) ?? (roles.includes('remark') ? 'remark' : roles.findLast(Boolean));
}

/** A part of speech, a gender, an article or a level. */
export function isGrammar(cell: string): boolean {
  // Most cells are one longer word, and a list may have 100,000 of them.
  if (/^[a-zß-ÿ]+$/i.test(cell)) return GRAMMAR.test(cell.toUpperCase());
  return nameIn(cell)
    .split(/[ .,/]+/)
    .every((part) => GRAMMAR.test(part));
}
