/** `--report`: a CSV file with a row for each player in each match. */
import { appendFileSync, existsSync, statSync } from 'node:fs';
import Papa from 'papaparse';
import type { Match } from '../../../../class/room/match';
import type { Game } from '../../../contract/game';
import type { Store } from '../../../store/store';
import { causeOf, UserError } from '../../../user-error';
import { questionsIn } from '../answers';

const COLUMNS = ['time', 'game', 'mode', 'name', 'rank', 'score', 'got', 'missed'];
/** By this, Excel knows that the file is UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

const csv = (rows: unknown[][]): string => `${Papa.unparse(rows, { escapeFormulae: true })}\r\n`;

export class Report {
  /** Fails at once if the file cannot be written, and not when the lesson is over. */
  constructor(
    private readonly store: Store,
    private readonly path: string,
  ) {
    try {
      appendFileSync(path, existsSync(path) && statSync(path).size > 0 ? '' : BYTE_ORDER_MARK + csv([COLUMNS]));
    } catch (error) {
      throw new UserError(`Cannot write the report to ${path}: ${causeOf(error)}.`);
    }
  }

  add(match: Match, played: Game): void {
    const { game, mode } = match.contest;
    const time = this.store.now.slice(0, 19).replace('T', ' ');
    const questions = questionsIn(
      played,
      match.games.map((each) => each.view()),
    );
    const rows = match.standings().map(({ name, rank, score }, seat) => {
      const those = (wanted: boolean): string =>
        questions.flatMap(({ word, isRight }) => (isRight[seat] === wanted ? word : [])).join('; ');
      return { rank, cells: [time, game, mode, name, rank, score, those(true), those(false)] };
    });
    this.store.trySaving(() =>
      appendFileSync(this.path, csv(rows.sort((a, b) => a.rank - b.rank).map(({ cells }) => cells))),
    );
  }
}
