/** Vocabulary as people write it. */
import { expect } from 'chai';
import { encode } from 'iconv-lite';
import { readFileSync } from 'node:fs';
import { fold } from '../../class/anagram/letters';
import { scramble } from '../../src/games/scramble';
import { Schedule } from '../../src/games/scramble/learn/schedule';
import { streakOf } from '../../src/games/scramble/learn/study';
import { tidyClue } from '../../src/games/scramble/lists/cells';
import { openPacked } from '../../src/games/scramble/lists/unpack/open';
import { readList } from '../../src/games/scramble/lists/word-list';
import { readTextFile } from '../../src/session/setup';
import { fixture, scratchFile } from '../support/command';
import { KEY } from '../support/keys';
import { Learner } from '../support/learner';
import { Home } from '../support/player';
import { deal, play, typesOf } from './support';

const cardsOf = ({ words }) => words.map(({ word, clue }) => [fold(word), tidyClue(clue, word)]);
const read = (text) => cardsOf(readList({ name: 'list.txt', text }));
const stored = (dealt) => scramble.checkDeal(JSON.parse(JSON.stringify(dealt)));

/** What learn makes of a guess at a list's first card. */
function judge(text, guess) {
  const dealt = stored(new Learner().deal(text));
  const [{ word: first }] = readList({ name: 'list.txt', text }).words;
  const outcome = play({ ...dealt, words: dealt.words.filter(({ word }) => word === first) }).play(`guess ${guess}`);
  return outcome.refused ? 'refused' : outcome[0].type;
}

describe('a card', () => {
  const expected = JSON.parse(readFileSync(fixture('words', 'cards', 'expected.json'), 'utf8'));
  for (const [name, { cards, flags }] of Object.entries(expected))
    it(`is read from ${name}`, () => {
      const path = fixture('words', 'cards', name);
      const reading = readList(openPacked(path) ?? readTextFile(path), { word: flags?.[1] });
      expect(cardsOf(reading)).to.deep.equal(Object.entries(cards).map(([word, clue]) => [fold(word), clue]));
    });

  for (const [text, right, wrong] of [
    ['el coche / el carro;car\nnube;cloud', ['el coche', 'el carro'], ['coche']],
    ['die Gabel, -n\tfork', ['die gabel', 'die Gabel, -n'], ['n']],
    ['(sich) beeilen - to hurry', ['beeilen', 'sich beeilen'], ['sich']],
    ['el/la estudiante - student', ['el estudiante', 'la estudiante'], ['el']],
    ['el coche / el carro;car\nel coche / el auto;motor', ['el carro', 'el auto'], ['auto']],
    ['look after sb/sth - to mind', ['look after'], ['sth']],
    ['ёлка - fir', ['елка', 'ёлка'], ['илка']],
    ['окно́ - window', ['окно', 'окно́'], ['акно']],
    ['שָׁלוֹם - peace', ['שלום'], ['שלם']],
    ['kapı - door', ['kapı', 'KAPI'], ['kapi']],
    ['deniz - sea\nkapı - door', ['deniz', 'DENİZ'], ['denız']],
    ['山 - mountain', ['山'], ['川']],
    ['R2-D2 - a robot', ['r2d2'], ['rd', 'r3d3']],
    ['Ja, das ist mein Bruder.\tYes, that is my brother.', ['ja das ist mein bruder'], ['ja']],
  ])
    it(`${text.split('\n')[0]} takes ${right.join(' or ')}`, () => {
      for (const guess of right) expect(judge(text, guess), guess).to.equal('correct');
      for (const guess of wrong) expect(judge(text, guess), guess).to.equal('miss');
    });

  it('is no miss for another with the same clue', () => {
    expect(judge('empezar - to begin\ncomenzar - to begin', 'comenzar')).to.equal('refused');
  });

  it('that is unfit for tiles is typed from its clue in classic too', () => {
    const game = play(stored(deal({ list: 'y - and' })));
    expect(game.view()).to.include({ letters: '', clue: 'and', isTyped: true });
    expect(typesOf(game.play('guess Y'))).to.deep.equal(['correct']);
  });

  it('is made for each gap of a cloze note', () => {
    expect(read('{{c1::Paris}} is, of course, in {{c2::France::a country}}.')).to.deep.equal([
      ['PARIS', '___ is, of course, in France.'],
      ['FRANCE', 'Paris is, of course, in ___ (a country).'],
    ]);
  });

  it("keeps what looks like markup under Anki's #html:false", () => {
    expect(read('#html:false\nbold\tthe <b> tag &amp; *more*')).to.deep.equal([['BOLD', 'the <b> tag &amp; *more*']]);
  });

  it('comes from a later column only with a message', () => {
    const text = 'a light that you carry at night\tlantern\na wide field of grass and flowers\tmeadow';
    expect(read(text)[0][0]).to.equal('LANTERN');
    expect(readList({ name: 'list.txt', text }).otherwise).to.include('--word-column');
  });
});

describe('a short list in a code page', () => {
  function saved(words, codePage) {
    const text = words
      .split(' ')
      .map((word, at) => `${word},${['door', 'sea', 'tree', 'sun'][at]}`)
      .join('\n');
    const file = readTextFile(scratchFile('list.csv', encode(text, codePage)));
    return { isRight: file.text === text, otherwise: readList(file).otherwise };
  }

  for (const [words, codePage] of [
    ['kapı deniz ağaç güneş', '1254'],
    ['książka kot gęś słońce', '1250'],
    ['âme entraîner troisième rêve', '1252'],
    ['σπίτι νερό ψωμί γάτα', '1253'],
    ['苹果 火车 雨伞 窗户', 'gbk'],
    ['우산 기차 창문 바다', 'euc-kr'],
  ])
    it(`reads ${words}`, () => expect(saved(words, codePage)).to.deep.equal({ isRight: true, otherwise: undefined }));

  it('reads one or two words right, or else names the cause', () => {
    const lists = {
      1250: ['tűz', 'gęś słońce', 'čaj'],
      1251: ['дом', 'ёж', 'кот мир'],
      1252: ['café'],
      1254: ['kapı', 'şu'],
    };
    for (const [codePage, all] of Object.entries(lists))
      for (const words of all) {
        const { isRight, otherwise } = saved(words, codePage);
        if (!isRight) expect(otherwise, words).to.include('code page');
      }
  });

  it('names the cause where it could be in two', () =>
    expect(saved('idő kenyér tűz erdő', '1250').otherwise).to.include('code page'));
});

describe('a learner', () => {
  const learn = (file, ...flags) => ['scramble', '--mode', 'learn', '--words', file, ...flags];

  it('types a card whole, with its !, and finds no tile to take', async () => {
    const terminal = new Home().start(learn(scratchFile('a.tsv', 'word\tclue\nSee you at 9!\tgoodbye'), '--seed', '1'));
    await terminal.waitFor('goodbye');
    terminal.send(KEY.up, 'see you at 9!');
    await terminal.waitFor('SEE YOU AT 9!');
    terminal.send(KEY.enter);
    await terminal.waitFor('✓ See you at 9!');
  });

  it('may type an answer as its card has it, brackets and all', async () => {
    const output = await new Home().play(learn(scratchFile('a.txt', 'ami(e) - friend')), ['ami(e)']);
    expect(output).to.include('ami(e) is right');
  });

  it('sees their progress after a round that was continued from the menu', async () => {
    const [home, file] = [new Home(), scratchFile('a.txt', 'perro - dog\ngato - cat')];
    await home.play(learn(file), ['pass']);
    const terminal = home.start([]);
    await terminal.waitFor('Continue');
    terminal.send('c');
    await terminal.waitFor('SCRAMBLE');
    terminal.send(KEY.escape);
    await terminal.waitFor('Give up');
    terminal.send(KEY.down, KEY.down, KEY.enter);
    await terminal.waitFor('g progress');
    terminal.send('g');
    await terminal.waitFor('Most often missed');
  });

  it('can continue a round whose card is a word over a page of notes', () => {
    const dealt = new Learner().deal(`word,clue\n"perro\n${'note\n'.repeat(100)}",dog\ngato,cat`);
    expect(scramble.checkDeal(JSON.parse(JSON.stringify(dealt))).words).to.have.length(2);
  });

  it('takes back a typo, and nothing else', async () => {
    const game = play(new Learner().deal('perro - dog'));
    game.play('guess gato');
    expect(game.play('typo').refused).to.include('nearly right');
    const [home, file] = [new Home(), scratchFile('a.txt', 'perro - dog')];
    expect(await home.play(learn(file), ['pero', 'typo'])).to.match(/PERRO, right: back in \d days/);
    expect(home.json('words', file).words[0]).to.include({ missed: 0, stage: 'learning' });
  });

  it('chooses the size of a round', async () => {
    expect(await new Home().play(['scramble', '--mode', 'learn', '--language', 'es', '--count', '10'], [])).to.include(
      'Spell 10 words from the Spanish course',
    );
  });

  it('keeps a streak until a whole day is missed', () => {
    const learner = new Learner();
    for (const days of [2, 1, 0]) {
      learner.play('perro - dog');
      learner.wait(days);
    }
    const { studyDays } = new Schedule(learner.memory);
    expect(['04', '05', '06'].map((day) => streakOf(studyDays, `2027-01-${day}`))).to.deep.equal([2, 2, 0]);
  });

  it('reverses a new list on the screen, misses a sentence, drills it, and finds the choice remembered', async () => {
    const [home, file] = [new Home(), scratchFile('a.tsv', 'Hello\tGuten Tag, wie geht es dir?')];
    const terminal = home.start(learn(file));
    for (const [seen, ...keys] of [
      ['Is your list read correctly?', 'r'],
      [/Words +column 2/, KEY.enter],
      ['Type the answer.', 'guten abend'],
      ['GUTEN ABEND_', KEY.enter],
      [/GUTEN ABEND[^]*Guten Tag, wie geht es dir[^]*Go on/, KEY.enter, 'guten tag wie geht es dir', KEY.enter],
      [/This week +1 word due; streak of 1 day/, 'g'],
      [/Most often missed[^]*Hello +missed on 1 of 1 day/, KEY.enter],
      ['Type the answer.'],
    ]) {
      await terminal.waitFor(seen);
      terminal.send(...keys);
    }
    expect(home.json('words', file).words[0]).to.include({ word: 'GUTEN TAG, WIE GEHT ES DIR', missed: 1 });
  });
});
