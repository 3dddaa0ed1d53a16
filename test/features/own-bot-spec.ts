import { expect } from 'chai';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { arcade, playJson, scratchFile } from '../support/command';
import { Home } from '../support/player';

const botFor = (answer) =>
  `"${process.execPath}" "${scratchFile('bot.js', `require('readline').createInterface({ input: process.stdin }).on('line', (line) => console.log(${answer}));`)}"`;
const FIRST_MOVE = 'JSON.stringify({ move: JSON.parse(line).moves[0] })';

describe("a bot's author", () => {
  it('keeps every game of an arena, and each replays to its score', () => {
    const home = new Home();
    const folder = home.file('new', 'games');
    const args = ['bejeweled', '--mode', 'sprint', '--games', '2', '--bot', botFor(FIRST_MOVE), '--policy', 'greedy'];
    const { players } = home.json('arena', ...args, '--record', folder);
    const names = readdirSync(folder).sort();
    expect(names.join(' ')).to.match(/^1-1-\S*bot-js.jsonl 1-2-greedy.jsonl 2-1-\S* 2-2-greedy.jsonl$/);
    const scores = names.map((name) => home.json('replay', join(folder, name)).score);
    expect(players.map(({ scores }) => scores)).to.deep.equal([
      [scores[0], scores[2]],
      [scores[1], scores[3]],
    ]);
    expect(home.run('arena', 'bejeweled', '--record', join(folder, names[0])).stderr).to.include(
      'Cannot make the folder',
    );
  });

  it('races their own bot, on the deal that it played', () => {
    const [{ rival }] = playJson(['race', 'bejeweled', '--mode', 'sprint', '--bot', botFor(FIRST_MOVE)]);
    expect(rival.name).to.equal('Your bot');
    expect(rival.finalScore).to.be.at.least(20 * 50);
  });

  it('is told why a bot cannot be raced', () => {
    const { status, stderr } = arcade(['race', 'bejeweled', '--bot', botFor('"hello"')]);
    expect([status, stderr]).to.deep.equal([
      2,
      'arcade: Your bot did not finish its game: it wrote "hello", where a line like {"move": "wait"} was due.\n',
    ]);
  });
});
