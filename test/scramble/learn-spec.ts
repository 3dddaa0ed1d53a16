import { expect } from 'chai';
import { renameSync } from 'node:fs';
import { scramble } from '../../src/games/scramble';
import { describeDifference } from '../../src/games/scramble/learn/sentences';
import { scratchFile } from '../support/command';
import { Learner, simulateMonth } from '../support/learner';
import { Home } from '../support/player';
import { KEY } from '../support/terminal';
import { play, typesOf } from './support';

const LIST = 'perro - dog\ngato - cat\nel niño - the boy\ncasa - house\nlibro - book';
const wordsOf = ({ words }, test = (word) => word) =>
  words
    .filter(test)
    .map(({ word }) => word)
    .sort();
const newIn = (deal) => wordsOf(deal, ({ isNew }) => isNew);

describe('learn', () => {
  let learner;
  beforeEach(() => (learner = new Learner()));

  describe('a round', () => {
    it('shows the clue at once, and takes only the exact letters, with or without the spaces', () => {
      const game = play(learner.deal('el niño - the boy'));
      expect(game.view().clue).to.equal('the boy');
      expect(game.play('guess el nino')[0]).to.deep.equal({ type: 'miss', guess: 'EL NINO', word: 'EL NIÑO' });
      expect(typesOf(game.play('guess elnin\u0303o'))).to.deep.equal(['correct']);
      expect([game.status, game.score, game.view().strikes]).to.deep.equal(['won', 0, 0]);
    });

    it('asks a missed word again after three others', () => {
      const dealt = learner.deal(LIST);
      const game = play(dealt);
      game.play('pass');
      for (const at of [1, 2, 3, 0, 4]) expect(game.play(`guess ${dealt.words[at].word}`)[0].type).to.equal('correct');
      expect([game.status, game.score]).to.deep.equal(['won', 4]);
    });

    it('counts an anagram as a miss only where a clue tells the two apart', () => {
      expect(play(learner.deal('listen')).play('guess silent').refused).to.include('is a word too');
      expect(play(learner.deal('listen - to hear')).play('guess silent')[0].type).to.equal('miss');
    });

    it('says where a guess differs', () => {
      expect(describeDifference('PERO', 'PERRO')).to.equal('Letter 3, R, is missing.');
      expect(describeDifference('GATTO', 'GATO')).to.equal('T is one letter too many.');
      expect(describeDifference('ELNINO', 'EL NIÑO')).to.equal('Letter 5 is Ñ, not N.');
      expect(describeDifference('CASA', 'PERRO')).to.equal(undefined);
    });

    it('has up to 15 words: those that are due, then new ones', () => {
      const text = [...'ABCDEFGHIJKLMNOPQRST'].map((letter) => `word${letter}\tclue ${letter}`).join('\n');
      const first = learner.play(text, (word) => word !== 'WORDC');
      expect(first.view.lesson).to.include({ due: 0, unseen: 5, nextIn: 1 });
      learner.wait(1);
      const [due, ...rest] = learner.deal(text).words;
      expect([first.deal.words.length, due.word, rest.length]).to.deep.equal([15, 'WORDC', 5]);
    });

    it('takes the tiles from a word that is well known, and gives them back for a hint', () => {
      learner.play('perro - dog');
      learner.wait(3);
      expect(learner.play('perro - dog').deal.words[0].hasTiles).to.equal(true);
      learner.wait(20);
      const game = play(scramble.checkDeal(JSON.parse(JSON.stringify(learner.deal('perro - dog')))));
      expect(game.view()).to.include({ letters: '', clue: 'dog' });
      game.play('hint');
      expect(game.view().letters).to.have.length(5);
      game.play('guess perro');
      expect(game.view().lesson.tried[0].firstTry).to.equal('helped');
    });
  });

  describe('the schedule', () => {
    it('leaves the tiles on a known word that plain mode would obey', () => {
      const text = 'quit - to leave\nleave - to go';
      for (const days of [3, 20]) {
        learner.play(text);
        learner.wait(days);
      }
      expect(wordsOf(learner.deal(text), ({ hasTiles }) => hasTiles)).to.deep.equal(['QUIT']);
    });

    it('asks hard words most over a month, and known ones least', () => {
      const { known, middling, hard } = simulateMonth();
      expect(known).to.be.below(4);
      expect(middling).to.be.above(known);
      expect(hard).to.be.above(3 * known);
    });

    it('is not moved by a second round on one day', () => {
      learner.play(LIST);
      const before = learner.values;
      learner.play(LIST, () => false);
      expect(learner.values).to.deep.equal(before);
    });

    it('follows a list that is edited, moved or both, and no other list', () => {
      learner.play(LIST);
      const edited = `${LIST.replace('gato - cat\n', '').replace('dog', 'hound')}\nmesa - table`;
      expect(newIn(learner.deal(edited))).to.deep.equal(['MESA']);
      expect(newIn(learner.deal(edited, '/moved/other.txt'))).to.deep.equal(['MESA']);
      expect(newIn(learner.deal('perro - chien\ngato - chat\ncasa - maison', '/french.txt'))).to.have.length(3);
    });

    it('offers lists with their due words, but none that the file has lost', () => {
      learner.play(LIST, (word) => word !== 'GATO' && word !== 'CASA');
      learner.play('garden\nqueen', undefined, '/lists/week.txt', 'classic');
      learner.play(LIST.replace('gato - cat\n', ''));
      expect(scramble.shortcuts(learner.memory, '2027-01-02')).to.deep.equal([
        {
          label: 'spanish.txt',
          about: '1 word due',
          mode: 'learn',
          flags: { words: '/lists/spanish.txt' },
          isDue: true,
        },
        { label: 'week.txt', about: 'not begun', mode: 'learn', flags: { words: '/lists/week.txt' }, isDue: false },
      ]);
    });

    it('teaches the built-in words that were passed in other modes', () => {
      const passed = [];
      learner.play(undefined, (word) => passed.length === 2 || !passed.push(word), undefined, 'classic');
      expect(wordsOf(learner.deal())).to.deep.equal(passed.sort());
    });

    it('merges two machines, keeping the later card of each word, and twice changes nothing', () => {
      const other = new Learner();
      learner.play(LIST);
      other.wait(5);
      other.play('gato - cat\ncasa - house\nmesa - table', () => false, '/there/words.txt');
      const merged = scramble.mergeMemory('schedule', learner.values.schedule, other.values.schedule);
      const [list, ...more] = Object.values(merged.lists);
      expect([more, list.flags.words]).to.deep.equal([[], '/lists/spanish.txt']);
      expect(['PERRO', 'GATO', 'MESA'].map((word) => list.cards[word].last)).to.deep.equal([
        '2027-01-01',
        '2027-01-06',
        '2027-01-06',
      ]);
      expect(scramble.mergeMemory('schedule', merged, other.values.schedule)).to.deep.equal(merged);
    });

    it('loses only the card that is damaged, and leaves a newer version alone', () => {
      learner.play(LIST);
      Object.values(learner.values.schedule.lists)[0].cards.GATO.due = 7;
      expect(newIn(learner.deal(LIST))).to.deep.equal(['GATO']);
      learner.values = { schedule: { version: 2, decks: [] } };
      learner.play(LIST);
      expect(learner.values).to.deep.equal({ schedule: { version: 2, decks: [] } });
      expect(learner.warnings.join()).to.include('newer version');
    });
  });

  it('is played in sentences, and arcade words shows the result after the file has moved', async () => {
    const [home, file] = [new Home(), scratchFile('one.txt', 'el niño - the boy')];
    const output = await home.play(['scramble', '--mode', 'learn', '--words', file], ['el nino', 'el niño']);
    expect(output).to.match(/Letter 5 is Ñ, not N[^]*EL NIÑO, missed: back tomorrow[^]*Come back tomorrow/);
    renameSync(file, `${file}.md`);
    expect(home.json('words', `${file}.md`).words[0]).to.include({ word: 'EL NIÑO', stage: 'learning' });
    expect(home.run('words', `${file}.md`).stdout).to.match(/EL NIÑO +learning, due tomorrow +the boy/);
  });

  it('keeps a miss on the screen until Enter, and has a key for accents', async () => {
    const terminal = new Home().start([
      'scramble',
      '--mode',
      'learn',
      '--words',
      scratchFile('a.txt', 'el niño - the boy'),
    ]);
    await terminal.waitFor('the boy');
    terminal.send('el nino', KEY.enter);
    await terminal.waitFor(/Letter 5 is Ñ[^]*Press Enter to go on/);
    terminal.send(KEY.enter, 'el nin/o', KEY.enter);
    await terminal.waitFor(/Come back +tomorrow/);
  });
});
