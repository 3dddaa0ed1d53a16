/** Lists as other programs export them, and as people jot them down. */
import { expect } from 'chai';
import { UserError } from '../../src/user-error';
import { tidyClue } from '../../src/games/scramble/lists/cells';
import { readList } from '../../src/games/scramble/lists/word-list';
import { arcade, scratchFile } from '../support/command';
import { deal, play } from './support';

function read(text, choice?) {
  const { words, ...rest } = readList({ name: 'list.txt', text }, choice);
  return { ...rest, words: words.map(({ word, clue }) => (clue ? `${word}=${tidyClue(clue, word)}` : word)).join('|') };
}

function readsAs(words, forms) {
  for (const [name, text] of Object.entries(forms))
    it(name, () => expect(read(text)).to.deep.include({ words, otherwise: undefined }));
}

describe('a list from elsewhere', () => {
  describe('gives words and clues from', () => {
    readsAs('CHAT=cat|LE PAIN=bread|EAU=water', {
      "Anki's columns":
        '#separator:Pipe\n#guid column:1\n#deck column:2\nab|Pets|chat|cat\ncd|Food|le pain|bread\nef|Drink|eau|water',
      "Anki's names": '#separator:tab\n#columns:Meaning\tWord\ncat\tchat\nbread\tle pain\nwater\teau',
      "Anki's HTML": '#html:true\n<i>chat</i>\tcat<br>\nle&nbsp;pain\t<div>bread</div>\neau [sound:e.mp3]\t&#119;ater',
      "Quizlet's one line": 'chat,cat;le pain,bread;eau,water;',
      'JSON pairs': '[["chat", "cat"], ["le pain", "bread"], ["eau", "water"]]',
      'a JSON object': '{"chat": "cat", "le pain": "bread", "eau": "water"}',
      'JSON cards under a title':
        '{"title": "Unit", "cards": [{"id": 1, "front": "chat", "back": "cat"}, {"back": "bread", "front": "le pain"}, {"front": "eau", "back": "water"}]}',
      'Markdown with mixed marks':
        '---\ntags: french\n---\n# Unit\n\nLearn these.\n\n- **chat:** cat\n- _le pain_ — bread\n- `eau` (f) = water',
      'fixed spaces': 'chat\xa0-\xa0cat\nle\xa0pain - bread\neau - water',
      brackets: '1. chat (cat)\n2. le pain (m) (bread)\n3. eau (water)',
      'a dictionary': 'chat (n.) cat\nle pain (n.) bread\neau (n.) water',
      headings: 'Pets\nchat - cat\n\nMeals\nle pain - bread\neau - water',
      'ranks and parts of speech': '1,chat,noun,cat\n2,le pain,phrase,bread\n3,eau,noun,water',
      'a topic before each word': 'pets;chat;cat\nmeals;le pain;bread\nmeals;eau;water',
      'two languages on every row': 'French,English,chat,cat\nFrench,English,le pain,bread\nFrench,English,eau,water',
      'a header with a language that is not known': 'Walloon,English\nchat,cat\nle pain,bread\neau,water',
      'a separator of its own': 'chat##cat\nle pain##bread\neau##water',
      'colons with no space': 'chat:cat\nle pain:bread\neau:water',
      'a column of sounds': 'chat\t/ʃa/\tcat\nle pain\t/lə pɛ̃/\tbread\neau\t[o]\twater',
      "Anki's ids and styles":
        '#separator:tab\n#guid column:1\n#a\tchat\t<style>b {}</style>cat\nb\tle pain\tbread\nc\teau<br><i>De l’eau.</i>\twater',
      'names of several words':
        '#columns:Voc-Index;Sentence-French;Voc-French;Voc-Audio;Voc-English\n#separator:semicolon\na;Oui;chat;x;cat\nb;Non;le pain;y;bread\nc;Si;eau;z;water',
      'columns lined up with spaces': 'chat      cat\nle pain   bread\neau       water',
    });
  });

  describe('in Chinese or Japanese gives meanings, and not readings, from', () => {
    readsAs('水=water|学校=school|本=book', {
      kana: '水,みず,water,N5\n学校,がっこう,school,N5\n本,ほん,book,N5',
      'traditional characters and pinyin': '水\t水\tshuǐ\twater\n学校\t學校\txuéxiào\tschool\n本\t本\tběn\tbook',
      'a header of its own': '単語,意味\n<ruby>水<rt>みず</rt></ruby>,water\n学校,school\n本,book',
      'wide colons': '水：water\n学校：school\n本：book',
      'a space alone': '水 water\n学校 school\n本 book',
    });
  });

  describe('keeps the numbers and dashes that belong to', () => {
    readsAs('30 ℃=warm|3. OKTOBER=a day|-CHEN=little|HUND=dog', {
      'its words': '30 ℃,warm\n3. Oktober,a day\n-chen,little\nHund,dog',
      'its numbered words': '7 30 ℃ - warm\n8 3. Oktober - a day\n9 -chen - little\n10 Hund - dog',
    });
  });

  it('finds a word that has no kanji, a verb that comes apart, and a definition of two lines', () => {
    expect(read('kanji,kana,english\n水,みず,water\n,あなた,you').words).to.equal('水=water|あなた=you');
    expect(read('| ab\\|heben | to withdraw |\n| Katze f. | cat |').words).to.equal('ABHEBEN=to withdraw|KATZE=cat');
    expect(read('chat\ta cat\nthat is male\neau\twater').words).to.equal('CHAT=a cat that is male|EAU=water');
  });

  describe('gives words alone from', () => {
    readsAs('LANTERN|MEADOW|PEBBLE|THIMBLE', {
      'a JSON array': '["lantern", "meadow", "pebble", "thimble",]',
      counts: 'lantern 912\nmeadow 455\npebble 80\nthimble 7',
      'counts under a header': 'freq,lemma\n912,lantern\n455,meadow\n80,pebble\n7,thimble',
      'wrapped lines': 'lantern, meadow, pebble,\nthimble',
      'labelled lines': 'Week 1: lantern, meadow\nWeek 2: pebble, thimble',
      spaces: 'lantern meadow pebble thimble',
      'a title in words': 'Spelling list for Monday\nlantern\nmeadow\npebble\nthimble',
    });
  });

  it('says how it read what could mean two things, and the flag that it names reads it the other way', () => {
    for (const text of ['red\tjump\nsun\tbook\nfish\tmilk', 'red\njump\n\nsun\nbook\n\nfish\nmilk']) {
      expect(read(text).otherwise).to.include('--word-column all');
      expect(read(text, { word: 'all' })).to.include({ words: 'RED|JUMP|SUN|BOOK|FISH|MILK', otherwise: undefined });
    }
  });

  it('is reversed by either flag, by number or by header', () => {
    const text = 'French,English\nchat,cat\neau,water';
    for (const choice of [{ word: '2' }, { word: 'english' }, { clue: 'French' }])
      expect(read(text, choice).words).to.equal('CAT=chat|WATER=eau');
    expect(read(text, { clue: 'none' }).words).to.equal('CHAT|EAU');
    expect(() => read(text, { word: '3' })).to.throw(UserError, 'a number from 1 to 2, "French" or "English"');
  });

  it('names the line that is broken or skipped', () => {
    expect(() => read('[\n"chat"\n"eau"]')).to.throw(UserError, 'broken on line 3');
    expect(() => read('#html:true\n#separator:wavy\nchat')).to.throw(UserError, 'line 2');
    expect(read('chat,"a\ncat"\n\nr2d2,').skipped).to.deep.equal([
      { line: 4, entry: 'r2d2', reason: 'it has a digit or a sign' },
    ]);
  });

  it('is shown by arcade words, with no control sequence', () => {
    const file = scratchFile('list.json', '{"chat": "a \\u001b[2Jcat &#27;[2J", "42": ""}');
    expect(arcade(['words', file]).stdout).to.match(/^CHAT +a cat\n[^]*Skipped line 1, "42"[^]*Read as JSON/);
    const { words } = JSON.parse(arcade(['words', file, '--json', '--clue-column', 'none']).stdout);
    expect(words).to.deep.equal([{ word: 'CHAT', clue: null, due: null, stage: 'new', answers: ['CHAT'], missed: 0 }]);
  });
});

describe('a phrase', () => {
  it('keeps its signs in place, and may be guessed without them', () => {
    const dealt = deal({ list: 'jack-o’-lantern' });
    for (const order of dealt.words[0].orders) expect(order).to.match(/^[A-Z]{4}-[A-Z]'-[A-Z]{7}$/);
    for (const guess of ['jackolantern', "jack o' lantern", 'jack-o’-lantern'])
      expect(play(dealt).play(`guess ${guess}`)).to.deep.equal([{ type: 'correct', word: "JACK-O'-LANTERN" }]);
  });

  it('is spelt out and typed in plain mode', () => {
    const { stdout } = arcade(['scramble', '--words', scratchFile('list.txt', 'ice cream')], { input: 'ice cream\n' });
    expect(stdout).to.match(/8 letters: \w \w \w space \w[^]*ICE CREAM is right/);
  });
});
