/** A contest for people: a chart, and the verdicts in sentences. */
import { pad, widthOf, wrap, type Line } from '../../../class/drawing/text';
import type { Color } from '../../../class/drawing/themes';
import { countOf, formatNumber, listOf } from '../../text/format';
import type { Cause } from './bot';
import type { Contest, Tally } from './contest';
import { bestFirst, pairsOf, type Pair, type Standing } from './standings';
import type { Interval } from './statistics';

const COLORS: readonly Color[] = ['accent', 'info', 'magic', 'ice', 'lime', 'rose'];
const WIDEST = 100;
const LONGEST_LABEL = 30;
const CAUSES: Record<Cause, string> = {
  hung: 'hanging',
  died: 'dying',
  nonsense: 'sending nonsense',
  illegal: 'an illegal move',
  helped: 'taking help',
};

/** Small scores, such as Simon's, differ in their fractions. */
function figure(value: number): string {
  return Math.abs(value) < 100 ? String(Number(value.toFixed(1))) : formatNumber(value);
}

function range([low, high]: Interval): string {
  return `${figure(low)} to ${figure(high)}`;
}

/** A command ends in what tells it from others. */
function label(name: string): string {
  return name.length > LONGEST_LABEL ? `...${name.slice(3 - LONGEST_LABEL)}` : name;
}

/** Each bar is solid as far as the mean is sure to reach, and shaded over the rest of its interval. */
function chart(standings: readonly Standing[], width: number): Line[] {
  const rows = bestFirst(standings).map(({ name, mean, interval }) => {
    const [low, high] = interval ?? [mean, mean];
    return { name: label(name), low, high, mean: figure(mean), margin: interval ? ` ± ${figure(high - mean)}` : '' };
  });
  const widest = (part: 'name' | 'mean' | 'margin'): number => Math.max(...rows.map((row) => widthOf(row[part])));
  const room = Math.max(8, width - widest('name') - widest('mean') - widest('margin') - 8);
  const most = Math.max(...rows.map(({ high }) => high)) || 1;
  const cells = (value: number): number => Math.max(0, Math.round((room * value) / most));
  return rows.map(({ name, low, high, mean, margin }, place): Line => [
    `  ${pad(name, widest('name'))}  `,
    [pad(mean, widest('mean'), 'left'), 'strong'],
    [pad(margin, widest('margin') + 2), 'muted'],
    ['▇'.repeat(cells(low)) + '░'.repeat(Math.max(0, cells(high) - cells(low))), COLORS[place % COLORS.length]],
  ]);
}

function meanSentence({ name, mean, interval }: Standing): string {
  return `${name} has a mean of ${figure(mean)}${interval ? `, within ${range(interval)}` : ''}.`;
}

function verdict({ ahead, behind, difference, interval, p, wins, losses, ties }: Pair, base: number): Line[] {
  if (wins + losses === 0) return [`${ahead} and ${behind} score the same on every deal.`];
  const share = base > 0 ? ` (${formatNumber((100 * difference) / base)}%)` : '';
  const lead = `by ${figure(difference)} a game${share}`;
  if (!interval || p === null) return [`${ahead} leads ${behind} ${lead}, but one game proves nothing.`];
  const record = `It won ${formatNumber(wins)}, lost ${formatNumber(losses)} and tied ${formatNumber(ties)}.`;
  const sureness = `  The true gap is ${range(interval)}, ${p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`}. ${record}`;
  const headline: Line =
    interval[0] > 0
      ? [[`${ahead} beats ${behind}`, 'good'], ` ${lead}.`]
      : [['Too close to call:', 'strong'], ` ${ahead} leads ${behind} ${lead}.`];
  return [headline, sureness];
}

function troubles({ name, faults }: Tally, { causes, stopped }: Standing, maxMoves: number): Line[] {
  const lines: Line[] = [];
  if (faults.length > 0) {
    const counts = Object.entries(causes).map(
      ([cause, count]) => `${formatNumber(count)} by ${CAUSES[cause as Cause]}`,
    );
    lines.push([[`${name} lost ${countOf(faults.length, 'game')}`, 'bad'], `, scored as 0: ${listOf(counts)}.`]);
    const firsts = Object.keys(causes).flatMap((cause) => faults.find((fault) => fault.cause === cause) ?? []);
    lines.push(...firsts.map(({ seed, detail }) => `  With seed ${seed} it ${detail}.`));
  }
  if (stopped > 0) lines.push(`${name} was stopped after ${countOf(maxMoves, 'move')} in ${countOf(stopped, 'game')}.`);
  return lines;
}

/** With no `columns` there is no chart, and no line is broken. */
export function report({ terms, tallies }: Contest, standings: readonly Standing[], columns?: number): Line[] {
  const { setup, games, firstSeed, maxMoves } = terms;
  const width = Math.min(columns ?? WIDEST, WIDEST);
  const fitted = (lines: Line[]): Line[] => (columns ? lines.flatMap((line) => wrap(line, width, 2)) : lines);
  const meanOf = (name: string): number => standings.find((standing) => standing.name === name)?.mean ?? 0;
  const heading = `${setup.game.title}, ${setup.mode} mode: ${countOf(games, 'deal')} from seed ${firstSeed}.`;
  const sections = [
    fitted([
      [
        [heading, 'strong'],
        [games > 1 ? ' Ranges are 95% sure.' : '', 'muted'],
      ],
    ]),
    columns ? chart(standings, width) : bestFirst(standings).map(meanSentence),
    fitted(pairsOf(standings).flatMap((pair) => verdict(pair, meanOf(pair.behind)))),
    fitted(tallies.flatMap((tally, index) => troubles(tally, standings[index], maxMoves))),
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}
