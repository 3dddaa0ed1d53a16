/** The room and its clients as pure models, on a network that the spec controls. */
import { expect } from 'chai';
import fc from 'fast-check';
import * as v from 'valibot';
import { Random } from '../../class/random';
import { RoomClient } from '../../class/room/client';
import { MOST, WAIT_MS } from '../../class/room/limits';
import { Match } from '../../class/room/match';
import { TO_HOST, TO_PLAYER } from '../../class/room/messages';
import { Room } from '../../class/room/room';
import { makeContest } from '../../src/features/rooms/contests';
import { GuestSeats } from '../../src/features/rooms/host/guest-seats';
import { loadGames } from '../../src/games';
import { scratchFile } from '../support/command';
import { testArcade } from '../support/memory-terminal';

const viaJson = (schema, message) => v.parse(schema, JSON.parse(JSON.stringify(message)));

class Evening {
  now = 0;
  results = [];
  private queue = [];

  constructor(
    name,
    mode,
    private delay = () => 0,
    flags = {},
  ) {
    [this.game] = loadGames(name);
    const first = makeContest(testArcade().player, { game: this.game, mode, flags, seed: 'evening' });
    const onResult = (match) => this.results.push(match.standings());
    this.room = new Room({ version: '1', first, contestFor: () => 'No such game.', onResult });
  }

  enginesFor = ({ deal, seats }, seat) => {
    const { game } = this;
    const [checked, names] = [game.checkDeal(deal), seats.map(({ name }) => name)];
    return () => game.engine(game.rooms.seated?.(checked, names, seat) ?? checked);
  };

  enter(name, hello = {}, address = name) {
    const guest = { heard: [], dueAt: [0, 0] };
    // Each way keeps its order, and loses what is on it when it drops.
    const carry = (way, line, deliver) => {
      guest.dueAt[way] = Math.max(guest.dueAt[way], this.now + this.delay());
      this.queue.push({ at: guest.dueAt[way], run: () => guest.line === line && deliver() });
    };
    guest.send = (message) => {
      const { line } = guest;
      if (line) carry(0, line, () => this.room.receive(line, viaJson(TO_HOST, message), this.now));
    };
    guest.client = new RoomClient({ send: guest.send, enginesFor: this.enginesFor });
    guest.connect = () => {
      const line = (guest.line = {
        address,
        send(message) {
          const sent = viaJson(TO_PLAYER, message);
          carry(1, line, () => (guest.heard.push(sent), guest.client.receive(sent, guest.now())));
        },
      });
      guest.send({
        type: 'hello',
        version: '1',
        name,
        visit: `${name} ${this.now}`,
        watch: false,
        key: name,
        ...hello,
      });
    };
    guest.now = () => this.now;
    guest.drop = () => {
      this.room.drop(guest.line, this.now);
      guest.line = undefined;
    };
    guest.play = (move) => guest.client.play(move, this.now);
    guest.connect();
    this.pass(0);
    return guest;
  }

  pass(ms) {
    const end = this.now + ms;
    for (;;) {
      const at = Math.min(this.room.deadline, ...this.queue.map(({ at }) => at));
      if (at > end) break;
      this.now = Math.max(this.now, at);
      this.room.advance(this.now);
      const due = this.queue.filter((item) => item.at <= this.now);
      this.queue = this.queue.filter((item) => item.at > this.now);
      for (const { run } of due) run();
    }
    this.now = end;
  }

  begin(guests) {
    for (const { client } of guests) client.setReady(true);
    this.pass(WAIT_MS.countdown);
    return guests;
  }

  play(...names) {
    return this.begin(names.map((name) => this.enter(name)));
  }
}

function anyMove({ own, info }, random) {
  if (info.mode !== 'buzzer') return own.moves().length > 0 ? random.pick(own.moves()) : 'swap a1 a2';
  return `guess ${random.below(3) ? info.deal.words[own.view().number - 1].word : 'wrong'}`;
}

describe('the room', () => {
  for (const [name, mode] of [
    ['bejeweled', 'sprint'],
    ['bejeweled', 'duel'],
    ['scramble', 'buzzer'],
    ['simon', 'classic'],
  ]) {
    it(`has all agree on the result of ${name} ${mode}, through delays, drops and rejoins`, () => {
      const property = fc.property(fc.string(), (seed) => {
        const random = new Random(seed);
        const evening = new Evening(name, mode, () => random.below(400));
        const guests = ['Ann', 'Bob', 'Cy'].map((each) => evening.enter(each));
        evening.pass(1000);
        evening.begin(guests);
        evening.pass(1000);
        while (evening.results.length === 0) {
          const guest = random.pick(guests);
          const { match } = guest.client;
          if (random.below(guest.line ? 15 : 3) === 0) (guest.line ? guest.drop : guest.connect)();
          else if (match.isPlaying) guest.play(anyMove(match, random));
          evening.pass(random.below(500));
        }
        for (const guest of guests) if (!guest.line) guest.connect();
        evening.pass(2000);
        for (const { match } of guests.map(({ client }) => client).filter(({ match }) => match.own)) {
          expect(match.result).to.deep.equal(evening.results[0]);
          expect(match.own.score).to.equal(match.result[match.seat].score);
        }
      });
      fc.assert(property, { numRuns: 3 });
    });
  }

  it('lets the winner of a duel stay on, against whoever has waited', () => {
    const evening = new Evening('bejeweled', 'duel');
    const [ann, bob, cy] = evening.play('Ann', 'Bob', 'Cy');
    expect(bob.play('swap a1 a2')).to.deep.equal({ refused: 'It is not your turn.' });
    expect(cy.play('swap a1 a2')).to.deep.equal({ refused: 'You are watching this match.' });
    ann.play(ann.client.match.own.moves()[0]);
    ann.play('resign');
    evening.pass(0);
    expect(evening.results[0].map(({ rank }) => rank)).to.deep.equal([2, 1]);
    evening.begin([ann, bob, cy]);
    expect(ann.client.match.seats.map(({ name }) => name)).to.deep.equal(['Cy', 'Bob']);
    expect(ann.client.state.people.map(({ wins }) => wins)).to.deep.equal([0, 1, 0]);
  });

  it('calls a duel a draw if it is stopped at level scores', () => {
    const [game] = loadGames('bejeweled');
    const contest = makeContest(testArcade().player, { game, mode: 'duel' });
    const { seed, deal } = contest.deal(['Ann', 'Bob']);
    const level = { seed, deal, engine: () => game.engine({ ...deal, duel: { ...deal.duel, headStart: 0 } }) };
    const seats = ['Ann', 'Bob'].map((name, id) => ({ id, name }));
    const match = new Match(1, { ...contest, deal: () => level }, seats, 0, () => undefined);
    match.stop(0);
    expect(match.standings().map(({ score, rank }) => `${score} points, rank ${rank}`)).to.deep.equal([
      '0 points, rank 1',
      '0 points, rank 1',
    ]);
  });

  it("plays a racer's own swap at once on a slow line, and takes back one that the host refuses", () => {
    const evening = new Evening('bejeweled', 'sprint', () => 150);
    const [ann, bob] = evening.play('Ann', 'Bob');
    evening.pass(1000);
    expect(ann.play(ann.client.match.own.moves()[0])[0].type).to.equal('swap');
    ann.play('hint');
    expect(bob.client.match.standings()[0].score).to.equal(0);
    evening.pass(300);
    expect(ann.client.match.own.log).to.have.length(1);
    expect(bob.client.match.standings()[0].score).to.equal(ann.client.match.own.score);
  });

  it('lets nobody hold up a race or a duel', () => {
    const race = new Evening('bejeweled', 'sprint');
    race.play('Ann', 'Bob')[0].play('resign');
    race.pass(WAIT_MS.straggler - 1);
    expect(race.results).to.have.length(0);
    race.pass(1);
    expect(race.results).to.have.length(1);

    const duel = new Evening('bejeweled', 'duel');
    const [ann] = duel.play('Ann', 'Bob');
    duel.pass(WAIT_MS.turn);
    expect(ann.client.match.own.seats.turn).to.equal(1);
    duel.pass(2 * MOST.missedTurns * WAIT_MS.turn);
    expect(duel.results).to.have.length(1);
  });

  it('gives the last player in Simon as long as they keep going', () => {
    const evening = new Evening('simon', 'classic');
    const [ann, bob] = evening.play('Ann', 'Bob');
    const first = `press ${ann.client.match.own.opening[0].colors[0]}`;
    ann.play(first);
    ann.play('resign');
    evening.pass(WAIT_MS.straggler - 1);
    bob.play(first);
    evening.pass(WAIT_MS.straggler - 1);
    expect(evening.results).to.have.length(0);
    evening.pass(1);
    expect(evening.results).to.have.length(1);
  });

  it('scores the buzzer by time, locks out a wrong answer, and moves on when all have answered', () => {
    const evening = new Evening('scramble', 'buzzer');
    const [ann, bob] = evening.play('Ann', 'Bob');
    const answer = `guess ${ann.client.match.info.deal.words[0].word}`;
    for (const [guest, move] of [
      [ann, answer],
      [bob, 'guess wrong'],
      [bob, answer],
    ])
      guest.play(move);
    evening.pass(10_000);
    expect(bob.heard.at(-3)).to.include({ type: 'refused' });
    expect(bob.client.match.own.view().clue).to.be.a('string');
    bob.play(answer);
    evening.pass(4000);
    expect(ann.client.match.standings().map(({ score }) => score)).to.deep.equal([1000, 750]);
    expect(ann.client.match.own.view()).to.include({ number: 2, buzzer: 'open' });
  });

  it('has a card with no tiles typed from its clue, and gives a long one more time', () => {
    const words = scratchFile('list.csv', 'word,clue\n山,mountain\n"I would like a cup of tea, please.",un thé\n');
    const evening = new Evening('scramble', 'buzzer', undefined, { words });
    const guests = evening.play('Ann', 'Bob');
    const view = () => guests[0].client.match.own.view();
    expect(view()).to.include({ letters: '', clue: 'mountain', wordMs: 20_000 });
    for (const guest of guests) guest.play('guess 山');
    evening.pass(4000);
    expect(view()).to.include({ letters: '', clue: 'un thé' });
    evening.pass(21_000);
    guests[0].play('guess i would like a cup of tea please');
    evening.pass(0);
    expect(view().played.map(({ points }) => points > 500)).to.deep.equal([true, true]);
  });

  it('deals the buzzer in another language, and takes answers without their accents', () => {
    const evening = new Evening('scramble', 'buzzer', undefined, { language: 'es', count: 40 });
    const guests = evening.play('Ann', 'Bob');
    const words = guests[0].client.match.info.deal.words.map(({ word }) => word);
    expect(words.join()).to.match(/[ÁÉÍÓÚÑ]/);
    for (const word of words) {
      for (const guest of guests) guest.play(`guess ${word.normalize('NFD').replace(/\p{M}/gu, '')}`);
      evening.pass(4000);
    }
    expect(evening.results[0].map(({ score }) => score)).to.deep.equal([40_000, 40_000]);
  });

  it('goes on showing a watcher the buzzer when the first player leaves, and never a clue before its time', () => {
    const evening = new Evening('scramble', 'buzzer');
    const { client } = evening.enter('Teacher', { watch: true });
    const [ann] = evening.play('Ann', 'Bob');
    ann.play(`guess ${client.match.info.deal.words[0].word}`);
    evening.pass(0);
    expect(client.match.shown.game.view()).to.include({ buzzer: 'solved', clue: null });
    ann.play('resign');
    evening.pass(24_000);
    expect(client.match.shown.game.view()).to.include({ number: 2 });
  });

  it('gives a player their seat though they came back before their old line was seen to be dead', () => {
    const evening = new Evening('bejeweled', 'sprint');
    const [ann, bob] = evening.play('Ann', 'Bob');
    const { client } = evening.enter('Bob');
    bob.drop();
    evening.pass(0);
    expect(client.match.seat).to.equal(1);
    expect(ann.client.state.people.map(({ name }) => name)).to.deep.equal(['Ann', 'Bob']);
  });

  it("knows an ssh guest again by an address that is theirs alone, or else by the seat's number", () => {
    const evening = new Evening('simon', 'classic');
    const seats = new GuestSeats(evening.room);
    const dropped = (name, address) => {
      const seat = seats.claim(name, address);
      evening.enter(name, { key: undefined, visit: seat.visit }, address).drop();
      return seat;
    };
    const [gus, hal] = [dropped('Gus', '192.0.2.1'), dropped('Hal', '127.0.0.1')];
    expect(seats.claim('gus', '192.0.2.1')).to.deep.equal(gus);
    expect(() => seats.claim('Gus', '192.0.2.2')).to.throw('A seat is waiting for Gus');
    expect(seats.claim(`Gus ${gus.seatNumber}`, '192.0.2.2')).to.deep.equal(gus);
    expect(evening.enter('Gus', { key: undefined }, '192.0.2.1').client.me.name).to.equal('Gus 2');
    expect(() => seats.claim('Gus', '192.0.2.1')).to.throw('A seat is waiting for Gus');
    expect(() => seats.claim('Hal', '127.0.0.1')).to.throw('A seat is waiting for Hal');
    for (let tries = 0; tries < 5; tries++)
      expect(() => seats.claim('Hal 0000', '127.0.0.1')).to.throw('not the number');
    expect(() => seats.claim(`Hal ${hal.seatNumber}`, '127.0.0.1')).to.throw('Too many');
  });

  it('keeps a removed player out under any name until the owner relents, and lets their neighbour rejoin', () => {
    const evening = new Evening('simon', 'classic');
    const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => evening.enter(name, {}, 'tunnel'));
    ann.send({ type: 'remove', id: bob.client.me.id });
    evening.pass(0);
    cy.drop();
    const answerTo = (...entrance) => evening.enter(...entrance).heard[0].type;
    expect(answerTo('Rob', { key: 'Bob' }, 'elsewhere')).to.equal('bye');
    expect(answerTo('Rob', { key: undefined }, 'tunnel')).to.equal('bye');
    expect(answerTo('Cy', {}, 'tunnel')).to.equal('room');
    ann.send({ type: 'pardon' });
    expect(answerTo('Rob', { key: 'Bob' }, 'tunnel')).to.equal('room');
  });

  it('keeps a seat for its own player only, and for two minutes', () => {
    const evening = new Evening('bejeweled', 'sprint');
    const [ann, bob] = evening.play('Ann', 'Bob');
    bob.drop();
    expect(evening.enter('Bob', { key: 'another', visit: 'another' }).client.me.name).to.equal('Bob 2');
    evening.pass(WAIT_MS.seat);
    expect(ann.client.state.people.map(({ name }) => name)).to.deep.equal(['Ann', 'Bob 2']);
    expect(ann.client.match.seats[1].done).to.equal(true);
  });

  it('obeys only its owner, and turns away the removed, another version and one too many', () => {
    const evening = new Evening('simon', 'classic');
    const [ann, bob] = ['Ann', 'Bob'].map((name) => evening.enter(name));
    bob.send({ type: 'remove', id: ann.client.me.id });
    ann.send({ type: 'remove', id: bob.client.me.id });
    evening.pass(0);
    expect(bob.heard.slice(-2).map(({ type }) => type)).to.deep.equal(['refused', 'bye']);
    expect(evening.enter('Bob').heard[0].reason).to.include('removed');
    expect(evening.enter('Old', { version: '0' }).heard[0].reason).to.include('version 1');
    const crowd = Array.from({ length: MOST.players }, (_, index) => evening.enter(`Guest ${index}`));
    expect(crowd.map(({ heard }) => heard[0].type).slice(-2)).to.deep.equal(['room', 'bye']);
  });

  it('has a player refuse or follow, but never hang on, any value that a host changes', () => {
    const evening = new Evening('bejeweled', 'duel');
    const [ann] = evening.play('Ann', 'Bob');
    ann.play(ann.client.match.own.moves()[0]);
    ann.play('resign');
    evening.pass(0);
    const heard = JSON.stringify(ann.heard);
    const values = [...heard.matchAll(/(?<=[:,[])(-?\d+|"[^"]*"|true|false|null)(?=[,\]}])/g)];
    const hostile = fc.constantFrom(
      '-1',
      '0',
      '7',
      '1e15',
      '""',
      'null',
      '[]',
      '"race"',
      '"concede 1"',
      '"\\u001b[2J"',
    );
    const property = fc.property(fc.constantFrom(...values), hostile, ({ index, 0: old }, value) => {
      const client = new RoomClient({ send: () => undefined, enginesFor: evening.enginesFor });
      try {
        for (const message of JSON.parse(heard.slice(0, index) + value + heard.slice(index + old.length)))
          client.receive(v.parse(TO_PLAYER, message), 0);
      } catch (error) {
        return void expect(error).not.to.be.instanceOf(TypeError);
      }
      expect(client.match?.standings() ?? [0, 0]).to.have.length(2);
    });
    fc.assert(property, { numRuns: 100 });
  });

  it('is unharmed by any message from a player, and tells the others only what they can follow', () => {
    const moves = [
      'wait',
      'next',
      'pass',
      'concede 0',
      'concede 1',
      'resign',
      'hint',
      'swap a1 a2',
      'guess x',
      '\x1b[2J',
    ];
    const message = fc.record({
      type: fc.constantFrom('hello', 'ready', 'move', 'move', 'move', 'choose', 'start', 'stop', 'remove', 'pardon'),
      move: fc.oneof(fc.constantFrom(...moves), fc.string()),
      ...Object.fromEntries(['match', 'index', 'id'].map((field) => [field, fc.nat(2)])),
      ...Object.fromEntries(['version', 'name', 'visit'].map((field) => [field, fc.string()])),
      ...Object.fromEntries(['ready', 'watch'].map((field) => [field, fc.boolean()])),
      at: fc.oneof(fc.nat(3000), fc.maxSafeNat()),
      game: fc.constant('simon'),
      mode: fc.constant('toy'),
    });
    const kinds = fc.constantFrom(['bejeweled', 'ice'], ['bejeweled', 'duel'], ['scramble', 'buzzer']);
    const property = fc.property(kinds, fc.array(message, { maxLength: 30, size: 'max' }), ([name, mode], messages) => {
      const evening = new Evening(name, mode);
      const [ann, bob] = evening.play('Ann', 'Bob');
      for (const each of messages) bob.send(each);
      evening.pass(100);
      const { own, result } = ann.client.match;
      expect(own.status === 'playing' || result[0].rank === 1).to.equal(true);
    });
    fc.assert(property, { numRuns: 40 });
  });
});
