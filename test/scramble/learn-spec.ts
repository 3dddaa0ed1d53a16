import { expect } from 'chai';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { scramble } from '../../src/games/scramble';
import { Schedule } from '../../src/games/scramble/learn/schedule';
import { describeDifference } from '../../src/games/scramble/learn/sentences';
import { arcade, scratchFile } from '../support/command';
import { KEY } from '../support/keys';
import { Learner, simulateMonth } from '../support/learner';
import { Home } from '../support/player';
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
      expect(describeDifference('PRERO', 'PERRO')).to.equal('Letters 2 and 3 are swapped.');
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

    it('takes the tiles from a word after its first right answer, and gives them back for a hint', () => {
      learner.play('perro - dog', () => false);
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
      const before = scramble.shortcuts(learner.memory, learner.now);
      learner.play(LIST, () => false);
      expect(scramble.shortcuts(learner.memory, learner.now)).to.deep.equal(before);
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
      expect(scramble.shortcuts(learner.memory, '2027-01-02T12:00').slice(0, 2)).to.deep.equal([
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

    it('keeps a list in the menu when another file has some of its words', () => {
      learner.play(LIST);
      learner.wait(5);
      learner.play('perro - dog\ngato - cat', undefined, '/lists/pets.txt');
      const offered = scramble.shortcuts(learner.memory, learner.now).map(({ label, about }) => `${label}: ${about}`);
      expect(offered[0]).to.equal('spanish.txt: 3 words due');
      expect(offered[1]).to.match(/^pets.txt: next due in \d+ days$/);
    });

    it('follows a list to another folder, though every clue has changed', () => {
      learner.play(LIST);
      const reworded = LIST.replaceAll(' - ', ' - in English, ');
      learner.wait(5);
      learner.play(reworded, (word) => word !== 'GATO', '/moved/spanish.txt');
      const { cards } = new Schedule(learner.memory).cardsFor({ words: '/moved/spanish.txt' }, [
        { word: 'GATO', clue: '' },
      ]);
      expect(cards.get('GATO')).to.include({ asked: 2, missed: 1 });
    });

    it('takes a word that needed a hint for one that was forgotten', () => {
      const waits = [true, true, 'hint', 'hint', 'hint'].map((answer) => {
        const [{ days }] = learner.play('perro - dog', () => answer).view.lesson.tried;
        learner.wait(days);
        return days;
      });
      expect(waits[1]).to.be.above(7);
      expect(Math.max(...waits.slice(2))).to.be.below(4);
    });

    it('begins the day at four in the morning', () => {
      learner.hour = '23:55';
      learner.play('perro - dog', () => false);
      const isDueAt = (time) => scramble.shortcuts(learner.memory, `2027-01-02T${time}`)[0].isDue;
      expect(['00:03', '03:59', '04:00'].map(isDueAt)).to.deep.equal([false, false, true]);
    });
  });

  describe('an answer', () => {
    const learn = (file) => ['scramble', '--mode', 'learn', '--words', file];
    const stages = (home, file) => home.json('words', file).words.map(({ stage }) => stage);
    const TWO = 'perro - dog\ngato - cat';

    it('is kept at once, through quitting, editing the list and giving up the old round', async () => {
      const [home, file] = [new Home(), scratchFile('a.txt', TWO)];
      await home.play(learn(file), ['pass']);
      expect(stages(home, file).sort()).to.deep.equal(['learning', 'new']);
      const before = home.json('words', file).words;
      writeFileSync(file, `${TWO}\nmesa - table`);
      expect(home.json('words', file).words.slice(0, 2)).to.deep.equal(before);
      await home.play([], ['continue', 'resign']);
      expect(home.json('words', file).words.slice(0, 2)).to.deep.equal(before);
    });

    it('crosses machines both ways, and a newer schedule there stops the import', async () => {
      const [here, there, file] = [new Home(), new Home(), scratchFile('a.txt', TWO)];
      await here.play(learn(scratchFile('dog.txt', 'perro - dog')), ['perro']);
      await there.play(learn(scratchFile('cat.txt', 'gato - cat')), ['gato']);
      for (const [to, from] of [
        [here, there],
        [there, here],
        [here, there],
      ])
        expect(to.run('import', from.path).status).to.equal(0);
      expect([stages(here, file), stages(there, file)].flat()).to.deep.equal(Array(4).fill('learning'));

      const newer = new Home();
      mkdirSync(newer.file('memory'));
      writeFileSync(newer.file('memory', 'scramble.json'), '{"version":1,"schedule":{"version":2}}');
      expect(here.run('import', newer.path)).to.include({ status: 2 });
      expect(stages(here, file)).to.deep.equal(['learning', 'learning']);
    });

    it('is not promised a day in a pipe, where nothing is stored', () => {
      const { stdout } = arcade(learn(scratchFile('a.txt', 'perro - dog')), { input: 'perro\n' });
      expect(stdout)
        .to.include('This round is not stored')
        .and.not.to.match(/back (in|tomorrow)/);
    });

    it("never puts the list's path in a record, and offers no code for it", async () => {
      const [home, file, record] = [new Home(), scratchFile('a.txt', 'perro - dog'), scratchFile('r.jsonl', '')];
      const output = await home.play([...learn(file), '--record', record], ['perro']);
      expect(output).not.to.include('Type challenge');
      for (const path of [record, ...home.list('records')])
        expect(readFileSync(path, 'utf8')).to.include('"words":"a.txt"').and.not.to.include(dirname(file));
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
    await terminal.waitFor('Is your list read correctly?');
    terminal.send(KEY.enter);
    await terminal.waitFor('a new word');
    terminal.send('el nino', KEY.enter);
    await terminal.waitFor(/Letter 5 is Ñ[^]*Press Enter to go on/);
    terminal.send(KEY.enter);
    await terminal.waitFor('then press /');
    terminal.send('el nin/o', KEY.enter);
    await terminal.waitFor(/Come back +tomorrow/);
  });
});
