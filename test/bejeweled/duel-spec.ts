import { expect } from 'chai';
import { makeDeal } from '../../class/match3/deal';
import { dealBoardForTwo, duelOn } from '../../class/match3/duel/deal';
import { Duel } from '../../class/match3/duel/duel';
import { countSwaps, reviewSwaps } from '../../class/match3/solver/review';
import { Random } from '../../class/random';
import { policies } from '../../src/games/bejeweled/policies';
import { arcade, scratchFile, scratchFolder } from '../support/command';
import { startArcade } from '../support/memory-terminal';

const BOARD = `
  K K S K O
  O L K G C
  S C O W L
  G G W G S
  C O L S W`;

const onBoard = (level, seed = '1') => new Duel(duelOn(makeDeal({ mode: 'sprint', board: BOARD, seed }), level));
const played = (events) => events.filter(({ type }) => type === 'played');

describe('the duel', () => {
  it('gives the points of a swap to its player, and the turn to the other', () => {
    const duel = onBoard();
    const before = duel.view().scores;
    const [{ points }] = played(duel.play('swap c4 d4'));
    expect(duel.view()).to.deep.include({ scores: [points, before[1]], turn: 1, turnsLeft: [11, 12] });
  });

  it('gives another swap for a special made in the first step', () => {
    const duel = onBoard(5);
    expect(played(duel.play('swap c1 c2'))).to.have.length(1);
    expect(duel.view()).to.deep.include({ turn: 0, turnsLeft: [12, 12] });
  });

  it('has no hints, and no way to pass or to concede for the other outside a room', () => {
    for (const move of ['hint', 'undo', 'pass', 'concede 1']) expect(onBoard(1).play(move)).to.have.property('refused');
  });

  it("ends after twelve turns each, with the computer's reply in each answer", () => {
    const duel = new Duel(duelOn(dealBoardForTwo({ seed: '1' }, new Random('1')), 5));
    const swaps = [];
    while (duel.status === 'playing') swaps.push(...played(duel.play(duel.moves()[0])));
    expect(
      swaps
        .filter(({ again }) => !again)
        .map(({ seat }) => seat)
        .join(''),
    ).to.equal('01'.repeat(12));
    expect(duel.view().duel.winner).to.equal(1);
    expect(duel.status).to.equal('over');
  });

  it("is told in plain mode, and only the player's swaps are reviewed", () => {
    const [board, record] = [scratchFile('board.txt', BOARD), `${scratchFolder()}/duel.jsonl`];
    const args = ['bejeweled', '--opponent', '3', '--board', board, '--seed', '1'];
    const { stdout } = arcade([...args, '--plain', '--record', record], { input: 'c4 d4\nresign\n' });
    expect(stdout).to.match(
      /You swapped c4 d4 for \d+\.\nBasil swapped \w\w \w\w for [^]*Your turn, with 11 turns left[^]*You gave up/,
    );
    const { swaps } = JSON.parse(arcade(['review', record, '--json']).stdout);
    expect(swaps.map((swap) => swap.played.join(' '))).to.deep.equal(['c4 d4']);
  });

  it('is reviewed by what each swap leaves, and with the score of its own player', () => {
    const deal = duelOn(dealBoardForTwo({ seed: '1' }, new Random('1')));
    const [duel, random, log, swaps] = [new Duel(deal), new Random('1'), [], []];
    while (duel.status === 'playing') {
      log.push({ at: 0, move: policies.greedy(duel, random) });
      swaps.push(...played(duel.play(log.at(-1).move)));
    }
    const reviewed = [...reviewSwaps(deal, log)];
    expect(reviewed.map(({ score }) => score)).to.deep.equal(swaps.map(({ seat, scores }) => scores[seat]));
    const cautions = reviewed.filter(({ reason }) => reason?.startsWith('leaves'));
    expect(cautions).not.to.deep.equal([]);
    for (const { number, reason } of cautions) expect(reason).to.include(`Player ${2 - swaps[number - 1].seat}`);
    expect(cautions).not.to.include(reviewed.at(-1));
  });

  it("reviews only one's own seat of a duel in a room", () => {
    const deal = duelOn(makeDeal({ mode: 'sprint', board: BOARD, seed: '1' }));
    const seated = (you) => ({ ...deal, duel: { ...deal.duel, you, inRoom: true } });
    const log = ['pass', 'swap c4 d4'].map((move) => ({ at: 0, move }));
    expect([0, 1].map((you) => countSwaps(seated(you), log))).to.deep.equal([0, 1]);
  });

  it('shows whose turn it is and what the computer did, and goes on from a save', async () => {
    const args = ['bejeweled', '--opponent', '3', '--board', scratchFile('board.txt', BOARD), '--seed', '1'];
    const env = { ARCADE_HOME: scratchFolder() };
    const terminal = startArcade(args, { env });
    await terminal.waitFor('Your turn');
    terminal.send('\x1b[B'.repeat(3), '\x1b[C'.repeat(2), 'd');
    await terminal.waitFor("Basil's turn");
    await terminal.waitFor('Basil swapped');
    await terminal.waitFor('Your turn');
    terminal.send('q');
    expect(await terminal.exitStatus()).to.equal(0);
    await startArcade(args, { env }).waitFor('11 turns left');
  });
});
