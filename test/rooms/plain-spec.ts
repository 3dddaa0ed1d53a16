import { expect } from 'chai';
import { loadGames } from '../../src/games';
import { pass, Person, sendAllHome, serve } from './support';

async function raceInSimon(mode) {
  const { invitation } = await serve(['simon', '--mode', mode]);
  const [ann, bob] = ['Ann', 'Bob'].map((name) => new Person(['join', invitation, '--plain', '--name', name]));
  for (const person of [ann, bob]) person.say('ready');
  for (const person of [ann, bob]) await person.until('The match begins');
  pass(3000);
  await bob.until('Simon says');
  return [ann, (await ann.see(/Simon says: (\w+)\./))[1], bob];
}

describe('a room in plain mode', () => {
  afterEach(sendAllHome);

  it('is opened and joined from the menu, and gives the next line back to the menu', async () => {
    const host = new Person(['--plain']);
    host.say('host simon toy skill 2');
    const [invitation] = await host.until(/arcade join .*\r\nssh .*\r/);
    await host.until('Next: Simon, toy race, skill 2.');
    const friend = new Person(['--plain'], { env: { ARCADE_NAME: 'Flo' } });
    friend.terminal.send(invitation.replace('\n', ''));
    await host.until('Flo has joined.');
    host.say('choose scramble buzzer language es');
    await friend.until('Next: Scramble, buzzer, language es.');
    host.say('quit');
    await friend.until(/The host has closed the room\.\s+You are in the menu\./);
    for (const person of [host, friend]) {
      person.say('saves');
      await person.until('No game is unfinished.');
    }
    friend.say(invitation.split('\r')[0]);
    await friend.until(/No room answers.*\s+You are in the menu\./);
  });

  it('says in the lobby that the next game is one that the player does not have', async () => {
    const { invitation } = await serve(['simon']);
    const games = () => loadGames('scramble');
    await new Person(['join', invitation, '--plain', '--name', 'Ann'], { games }).until('You do not have simon.');
  });

  it("takes no answer while Simon's sequence shows, erases it in time, and gives no second look", async () => {
    const [ann, first, bob] = await raceInSimon('classic');
    ann.say(first);
    await ann.see('Now type it from memory.');
    expect(ann.terminal.text).not.to.include('Simon says');
    ann.say('look');
    await ann.see('There is no look in a match.');
    ann.say(first);
    await ann.see('Level 2. Simon says');
    bob.say('resign');
    await ann.until('You win!');
    expect(ann.output).not.to.include('Type look');
  });

  it("stops the toy's clock while the sequence is read, and not for ever", async () => {
    const [ann, first] = await raceInSimon('toy');
    pass(20_000);
    ann.say(`\r${first}`);
    await ann.see('Level 2. Simon says');
    pass(7000);
    await ann.see(/^Press Enter\.$/m);
    expect(ann.terminal.text).not.to.include('Simon says');
    ann.say('');
    await ann.see('Your turn: repeat 2 colours.');
    pass(6000);
    expect(ann.output).not.to.include('Too slow');
    pass(6000);
    await ann.see('Too slow');
  });
});
