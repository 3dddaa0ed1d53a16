import { expect } from 'chai';
import { arcade, playJson, scratchFile, scratchFolder } from './support/command';
import { programInDocs, sourceInDocs, userProgram } from './support/guide';
import { KEY } from './support/keys';
import { Home } from './support/player';
import { PseudoTerminal } from './support/pseudo-terminal';

describe('the guide to writing a game', () => {
  it('has a classic game that can be won', async () => {
    const terminal = new PseudoTerminal(programInDocs('writing-a-game.md', 'lights.js'));
    await terminal.waitFor('5 lights are on.');
    terminal.send(KEY.down, KEY.right, ' ');
    expect(await terminal.exitStatus()).to.equal(0);
    expect(terminal.text).to.include('0 lights are on.').and.include('All dark. You win!');
  });

  describe('as an arcade game', () => {
    let command;
    before(() => (command = programInDocs('writing-a-game.md', 'lights-arcade.js')));

    it('speaks JSON and plain sentences', () => {
      const [opening, next] = playJson(['lights', '--seed', '1'], ['press 5'], { command });
      expect(opening.moves).to.have.length(9);
      expect(next.events).to.deep.equal([{ type: 'pressed', cell: 5 }]);
      const { stdout } = arcade(['lights', '--seed', '1'], { command, input: 'press 5\nnonsense\n' });
      expect(stdout).to.include('You press light 5.').and.include('Type press and a number');
    });

    for (const [written, mistake, message] of [
      ["name: 'lights'", "name: 'Lights Out'", '"Lights Out" cannot name a game'],
      ["name: 'lights'", "name: 'simon'", 'There is already a game named "simon".'],
      ["name: 'classic'", "name: 'two words'", '"two words" cannot name a mode of lights'],
      ['narrator: {', 'narator: {', 'The game "lights" has no narrator.'],
    ]) {
      it(`tells its author what is wrong with ${mistake}`, () => {
        const source = sourceInDocs('writing-a-game.md', 'lights-arcade.js').replace(written, mistake);
        const { status, stderr } = arcade(['--help'], { command: userProgram('mistaken.js', source) });
        expect(status).to.equal(2);
        expect(stderr).to.include(`arcade: ${message}`);
      });
    }

    it('is saved, continued and ended on the full screen', async () => {
      const env = { ARCADE_HOME: scratchFolder() };
      const first = new PseudoTerminal([...command, 'lights'], { env });
      await first.waitFor('q quit');
      const dealt = first.text;
      first.send(' ');
      await first.waitFor((text) => text !== dealt);
      const played = first.text;
      first.send('q');
      expect(await first.exitStatus()).to.equal(0);

      const second = new PseudoTerminal([...command, 'lights'], { env });
      await second.waitFor((text) => text === played);
      second.send('?');
      await second.waitFor('Turn them all off');
      second.send(KEY.escape, KEY.escape);
      await second.waitFor('Give up');
      second.click('Give up');
      await second.waitFor('Your first game here.');
    });
  });
});

describe("the guide's game for a friend", () => {
  it('is added as one file, with a daily, a badge and a rival', async () => {
    const more = sourceInDocs('writing-a-game.md', 'Add these after scene.');
    const source = sourceInDocs('writing-a-game.md', 'lights-arcade.js')
      .replace('runArcade([', 'module.exports =')
      .replace(/scene,\n {2}\},\n\]\);/, () => `scene,\n${more}};`);
    const home = new Home();
    expect(home.run('add', scratchFile('lights-game.js', source)).stderr).to.equal('');
    expect(home.json('badges', 'lights').map(({ title }) => title)).to.deep.equal(['Thrifty']);
    expect(home.json('race', 'lights', '--against', 'random').rival.name).to.equal('The random bot');
    expect(await home.play(['daily', 'lights'], ['press 1', 'resign'])).to.include('0 of 5 stars');
  });
});
