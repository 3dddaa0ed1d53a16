/** The map: the five chapters with their stars, and the road through one of them. */
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Line, Span } from '../../../../class/drawing/text';
import { chapterOfQuest, QUESTS, QUESTS_IN_CHAPTER, WINS_TO_GO_ON } from '../../../../class/match3/quests/list';
import { rulesOfQuest } from '../../../../class/match3/quests/quest';
import Screen from '../../../../class/screen';
import { REFUSED } from '../../../audio/chimes';
import type { Heading, Host, Page, PageMaker } from '../../../contract/scene';
import type { BejeweledStage } from '../modes';
import { paintChapter } from './chapter-view';
import { MOST_STARS, QuestProgress } from './progress';
import { CHAPTERS } from './story';
import { taleOf, talePage, THE_END } from './tale';
import { howToOpen, kindOfQuest, nameOfQuest, taskOf } from './words';

const ROWS = { tabs: 3, caption: 3 };
const WIDEST_TAB = 18;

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
    const { progress, selected, next } = this;
    const tabs = body.middle(Math.min(body.width, CHAPTERS.length * WIDEST_TAB), body.height);
    const width = Math.floor(tabs.width / CHAPTERS.length);
    CHAPTERS.forEach((_, chapter) => this.paintTab(tabs.region(chapter * width, 1, width - 1, 2), chapter));
    const land = body.region(0, ROWS.tabs, body.width, body.height - ROWS.tabs - ROWS.caption);
    paintChapter(land, { progress, selected, next, choose: (number) => this.choose(number) });
    this.caption().forEach((line, y) => body.centered(body.height - ROWS.caption + y, line));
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
    const chapter = chapterOfQuest(selected);
    const { prize } = CHAPTERS[chapter];
    const left = QUESTS_IN_CHAPTER - progress.wonIn(chapter);
    const onward: Span = !progress.isOpen(chapter)
      ? [howToOpen(chapter, progress), 'accent']
      : chapter + 1 < CHAPTERS.length && !progress.isOpen(chapter + 1)
        ? [howToOpen(chapter + 1, progress), 'muted']
        : left > 0
          ? [`Win ${left} more to find the ${prize}.`, 'muted']
          : [`You found the ${prize}.`, 'good'];
    return [
      [
        [`${selected}. ${nameOfQuest(selected)}`, 'strong'],
        [`  ${kindOfQuest(selected)}`, 'muted'],
      ],
      taskOf(rulesOfQuest(QUESTS[selected - 1], selected)),
      [onward],
    ];
  }

  private paintTab(canvas: Canvas, chapter: number): void {
    const { progress } = this;
    const [isOpen, isShown] = [progress.isOpen(chapter), chapter === chapterOfQuest(this.selected)];
    const name = CHAPTERS[chapter].name.replace('The ', '');
    const stars = `★ ${progress.starsIn(chapter)}/${MOST_STARS * QUESTS_IN_CHAPTER}`;
    if (isShown) canvas.region(0, 0, canvas.width, 1).fill('selected');
    canvas.centered(0, isShown ? `▸${name}` : name, isShown ? 'selected' : isOpen ? 'strong' : 'muted');
    if (progress.isFinished(chapter)) canvas.centered(1, `${stars} ✓`, 'good');
    else canvas.centered(1, isOpen ? stars : 'closed', isOpen ? 'accent' : 'muted');
    canvas.onClick(() => this.onWheel(chapter - chapterOfQuest(this.selected)));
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
