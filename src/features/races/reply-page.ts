/** A reply on the full screen. */
import type { Canvas } from '../../../class/drawing/canvas';
import { truncate, wrap } from '../../../class/drawing/text';
import { playOnScreen } from '../../frontends/screen/game-layer';
import type { Arcade } from '../../session/arcade';
import type { LoadedGame } from '../../session/loaded-game';
import { formatNumber } from '../../text/format';
import { paintMarquee } from '../../ui/big-text';
import { openFullPage } from '../../ui/full-page';
import { bind } from '../../ui/key-bar';
import { showReplay } from '../replay/screen';
import { UNNAMED } from './race';
import { openRematch, replyHeadline, tallyAfter } from './reply';
import type { Bout } from './rivalry';

const PAGE = { widest: 84, rows: 14, scoreRows: 5 };

function paintSide(side: Canvas, name: string, score: number, hasWon: boolean): void {
  const inside = side.frame(hasWon ? 'accent' : 'line');
  side.centered(0, ` ${hasWon ? '★ ' : ''}${truncate(name, side.width - 8)} `, hasWon ? 'accent' : 'strong');
  paintMarquee(inside.middle(inside.width - 2, PAGE.scoreRows), formatNumber(score), [hasWon ? 'title' : 'tile']);
}

export function showReply(arcade: Arcade, theirs: LoadedGame, bout: Bout): void {
  const { player } = arcade;
  const { name, mode, ownScore, score, outcome } = bout;
  const tally = tallyAfter(player, bout) ?? '';
  const rematch = (): void => {
    const session = openRematch(arcade, theirs);
    close(() => playOnScreen(session));
  };
  const close = openFullPage(player, {
    titleRow: () => ({ title: 'Reply', subtitle: `${theirs.game.title} ${mode}` }),
    commands: () => [
      ...bind('return', 'rematch', () => player.attempt(rematch)),
      ...bind('t', 'their game', () => showReplay(player, theirs)),
    ],
    paint(body) {
      const page = body.middle(Math.min(PAGE.widest, body.width), PAGE.rows);
      const [half, rows] = [page.width >> 1, PAGE.scoreRows + 4];
      page.centered(0, replyHeadline(bout), outcome === 'win' ? 'good' : 'accent');
      paintSide(page.region(0, 2, half - 1, rows), 'You', ownScore, outcome === 'win');
      paintSide(page.region(half + 1, 2, half - 1, rows), name || UNNAMED, score, outcome === 'loss');
      wrap(tally, page.width).forEach((line, y) => page.centered(rows + 3 + y, line));
    },
  });
}
