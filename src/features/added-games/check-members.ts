/** Finds the slips in an added game's members, which would otherwise fail later and far from their cause. */
import type { Game } from '../../contract/game';
import { isObject } from '../../store/disk';
import { UserError } from '../../user-error';

/** A member with `?` may be left out. */
const FUNCTIONS = `instructions dealer engine scene narrator.event narrator.view checkDeal? paintCover? badges? review? detail?
  tieBreak? progress? shortcuts? addCommands? daily?.on daily?.share daily?.stars?.steps racing?.unit racing?.unitsDone`;

export function checkMembers(game: Game): void {
  const policies = Object.keys(game.policies ?? {}).map((name) => `policies.${name}`);
  for (const path of [...FUNCTIONS.split(/\s+/), ...policies]) {
    let value: unknown = game;
    const isLeftOut = path.split('.').some((step) => {
      const [name, holder] = [step.replace('?', ''), isObject(value) ? value : {}];
      const misspelt = Object.keys(holder).find((key) => key !== name && key.toLowerCase() === name.toLowerCase());
      if (misspelt) throw new UserError(`${misspelt} must be spelt ${name}`);
      value = holder[name];
      return value === undefined && step.endsWith('?');
    });
    if (!isLeftOut && typeof value !== 'function')
      throw new UserError(`${path.replaceAll('?', '')} must be a function`);
  }
}
