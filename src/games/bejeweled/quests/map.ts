/** The map: five chapters, each a road of eight quests. */
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Line } from '../../../../class/drawing/text';
import {
  chapterOfQuest,
  QUESTS,
  QUESTS_IN_CHAPTER,
  questsIn,
  WINS_TO_GO_ON,
} from '../../../../class/match3/quests/list';
import { aimOf, rulesOfQuest } from '../../../../class/match3/quests/quest';
import Screen from '../../../../class/screen';
import { REFUSED } from '../../../audio/chimes';
import type { Heading, Host, Page, PageMaker } from '../../../contract/scene';
import { starSpans } from '../../../ui/awards';
import type { BejeweledStage } from '../modes';
import { MOST_STARS, QuestProgress } from './progress';
import { paintPrize } from './scenery';
import { CHAPTERS } from './story';
import { taleOf, talePage, THE_END } from './tale';
import { goalWordsOf, howToOpen, nameOfQuest, taskOf } from './words';

const STOP = { width: 4, pitch: 6 };
const ROAD = { width: STOP.pitch * QUESTS_IN_CHAPTER, rows: 3 };
const PRIZE = { least: 18, most: 44 };
const CAPTION_ROWS = 2;

class QuestMap implements Page {
  readonly help = [
    `Win ${WINS_TO_GO_ON} quests of a chapter to open the next, and all ${QUESTS_IN_CHAPTER} to find what is hidden there. A quest gives up to three stars, by the swaps that you have left.`,
  ];
  private readonly next: number | undefined;

  constructor(
    private readonly progress: QuestProgress,
    private selected: number,
    private readonly host: Host,
    private readonly play: (number: number) => void,
  ) {
    this.next = progress.next(selected);
    Screen.addCommand('left', 'quest', () => this.step(-1));
    Screen.addCommand('right', 'quest', () => this.step(1));
    Screen.addCommand('up', 'chapter', () => this.onWheel(-1));
    Screen.addCommand('down', 'chapter', () => this.onWheel(1));
    for (const key of ['return', 'space']) Screen.addCommand(key, 'play', () => this.choose(this.selected));
    if (this.hasEnded || CHAPTERS.some((_, chapter) => progress.isFinished(chapter)))
      Screen.addCommand('t', 'tale', () => this.retell());
  }

  heading(): Heading {
    const { progress } = this;
    const stars = ` ${progress.starsIn()}/${MOST_STARS * QUESTS.length}`;
    return { subtitle: 'quest map', figures: [`${progress.wonIn()}/${QUESTS.length} won   `, ['★', 'accent'], stars] };
  }

  paint(body: Canvas): void {
    const pitch = ROAD.rows + Number(body.height >= CHAPTERS.length * (ROAD.rows + 1) + CAPTION_ROWS);
    const rows = CHAPTERS.length * pitch + Number(pitch === ROAD.rows);
    const spare = Math.min(PRIZE.most, body.width - ROAD.width);
    const area = body.middle(body.width, rows + CAPTION_ROWS);
    const map = area.middle(ROAD.width + (spare >= PRIZE.least ? spare : 0), area.height);
    CHAPTERS.forEach((_, chapter) =>
      this.paintRoad(map.region(0, chapter * pitch, ROAD.width - 2, ROAD.rows), chapter),
    );
    if (spare >= PRIZE.least) this.paintChapter(map.region(ROAD.width, 0, spare, rows - 1));
    this.caption().forEach((line, y) => area.centered(rows + y, line));
  }

  onWheel(step: number): void {
    this.step(step * QUESTS_IN_CHAPTER);
  }

  private get hasEnded(): boolean {
    return this.progress.stars(QUESTS.length) > 0;
  }

  private step(by: number): void {
    if (QUESTS[this.selected + by - 1]) this.selected += by;
  }

  private choose(number: number): void {
    this.selected = number;
    if (this.progress.isOpen(chapterOfQuest(number))) this.play(number);
    else this.host.sound(REFUSED);
  }

  private retell(): void {
    const chapter = chapterOfQuest(this.selected);
    if (this.selected === QUESTS.length && this.hasEnded) this.host.open(talePage(THE_END));
    else if (this.progress.isFinished(chapter)) this.host.open(talePage(taleOf(chapter)));
    else this.host.sound(REFUSED);
  }

  private caption(): Line[] {
    const { selected, progress } = this;
    const quest = QUESTS[selected - 1];
    const chapter = chapterOfQuest(selected);
    return [
      [
        [`${selected}. ${nameOfQuest(selected)}`, 'strong'],
        [`  ${Object.keys(quest.with).join(' and ')}`, 'muted'],
      ],
      progress.isOpen(chapter) ? taskOf(rulesOfQuest(quest, selected)) : [[howToOpen(chapter, progress), 'accent']],
    ];
  }

  private paintChapter(canvas: Canvas): void {
    const chapter = chapterOfQuest(this.selected);
    const { backdrop, prize } = CHAPTERS[chapter];
    const isWon = this.progress.isFinished(chapter);
    const card = canvas.middle(canvas.width, Math.min(canvas.height, (canvas.width >> 1) + 1));
    paintPrize(card.region(0, 0, card.width, card.height - 1), backdrop, prize, isWon);
    const left = QUESTS_IN_CHAPTER - this.progress.wonIn(chapter);
    card.centered(
      card.height - 1,
      isWon ? `You found the ${prize}` : `Win ${left} to find it`,
      isWon ? 'good' : 'muted',
    );
  }

  private paintRoad(canvas: Canvas, chapter: number): void {
    const { progress } = this;
    const isOpen = progress.isOpen(chapter);
    const { name } = CHAPTERS[chapter];
    canvas.text(0, 0, [[name, isOpen ? 'strong' : 'muted'], progress.isFinished(chapter) ? [' ✓', 'good'] : '']);
    canvas.rightAligned(
      0,
      isOpen ? `★ ${progress.starsIn(chapter)}/${MOST_STARS * QUESTS_IN_CHAPTER}` : 'closed',
      'muted',
    );
    questsIn(chapter).forEach((number, index) => {
      const stop = canvas.region(index * STOP.pitch, 1, STOP.pitch, 2);
      const stars = progress.stars(number);
      const isSelected = number === this.selected;
      const sign = isSelected ? '▸' : goalWordsOf(aimOf(QUESTS[number - 1])).sign;
      const color = isSelected ? 'selected' : stars > 0 ? 'hint' : isOpen ? 'steel-pale' : 'line';
      stop.text(0, 0, `${sign}${`${number}`.padStart(2)} `, color);
      stop.text(STOP.width, 0, stars > 0 ? '━━' : '╌╌', stars > 0 ? 'good' : 'line');
      if (stars > 0) stop.text(0, 1, starSpans(stars, MOST_STARS));
      else if (number === this.next) stop.text(0, 1, 'next', 'accent');
      stop.onClick(() => this.choose(number));
    });
  }
}

/** It opens with `first` selected. Choosing the quest that is being played goes back to it. */
export function questMap(stage: BejeweledStage, first: number): PageMaker {
  return (host, close) =>
    new QuestMap(new QuestProgress(stage.memory), first, host, (quest) =>
      close(() => {
        if (quest !== stage.view().quest?.number || stage.status !== 'playing') stage.switchTo({ quest });
      }),
    );
}
