/** Which figures a game has. They follow from its numbers and its mechanics. */
import type { BejeweledView } from '../../../../class/match3/events';
import type { Rules } from '../../../../class/match3/rules/rules';
import { formatClock, formatNumber } from '../../../text/format';
import { mechanicsOf } from '../mechanics';
import type { Gauge } from './panel';

const FEW = { swaps: 5, seconds: 10 };

export function isShortOfTime({ ended, timeLeftMs }: BejeweledView): boolean {
  return ended === null && timeLeftMs !== null && timeLeftMs <= FEW.seconds * 1000;
}

export function gaugesOf(view: BejeweledView, rules: Rules): Gauge[] {
  const { level, levelGems, levelGoal, swaps, swapsLeft, shufflesLeft, timeLeftMs, par } = view;
  const mechanics = mechanicsOf(view);
  const gauges: Gauge[] = [];
  if (levelGoal !== null) {
    const gems = Math.min(levelGems ?? 0, levelGoal);
    gauges.push({
      label: 'LEVEL',
      value: `${level}`,
      note: [[`${gems}/${levelGoal} gems`, 'muted']],
      meter: gems / levelGoal,
    });
  }
  if (rules.shuffles && shufflesLeft !== null) {
    const [left, used] = ['●'.repeat(shufflesLeft), '○'.repeat(rules.shuffles - shufflesLeft)];
    gauges.push({
      label: 'SHUFFLES',
      value: `${shufflesLeft}`,
      note: [
        [left, 'info'],
        [used, 'line'],
      ],
      small: true,
    });
  }
  if (rules.clock && timeLeftMs !== null) {
    // The meter moves with the seconds, so that a key between them has nothing more to redraw.
    const meter = (Math.ceil(timeLeftMs / 1000) * 1000) / rules.clock.ms;
    gauges.push({ label: 'TIME', value: formatClock(timeLeftMs), meter, alarm: isShortOfTime(view) });
  }
  if (rules.swapLimit && swapsLeft !== null) {
    const meter = swapsLeft / rules.swapLimit;
    gauges.push({ label: 'SWAPS', value: `${swapsLeft}`, note: ['left'], meter, alarm: swapsLeft <= FEW.swaps });
  }
  if (gauges.length + mechanics.length === 0) gauges.push({ label: 'SWAPS', value: formatNumber(swaps) });
  if (par !== null) gauges.push({ label: 'PAR', value: `${par}` });
  return [...gauges, ...mechanics.flatMap((mechanic) => mechanic.gauges?.(view, rules) ?? [])];
}
