/** The quest in plain mode: `map`, `next` and `quest 12`. */
import type { BejeweledView } from '../../../../class/match3/events';
import type { QuestView } from '../../../../class/match3/goals/quest';
import { chapterOfQuest, QUESTS, questsIn } from '../../../../class/match3/quests/list';
import type { GameMemory } from '../../../contract/memory';
import type { Switch } from '../../../contract/narrator';
import { countOf } from '../../../text/format';
import { MOST_STARS, QuestProgress } from './progress';
import { CHAPTERS, ENDING } from './story';
import { howToOpen, nameOfQuest, progressOf } from './words';

function describeChapter(progress: QuestProgress, chapter: number): string {
  const { name, tale } = CHAPTERS[chapter];
  if (!progress.isOpen(chapter))
    return progress.isOpen(chapter - 1) ? howToOpen(chapter, progress) : `${name} is closed.`;
  const quests = questsIn(chapter).map((number) => {
    const stars = progress.stars(number);
    return `${number} ${nameOfQuest(number)}${stars > 0 ? `, ${countOf(stars, 'star')}` : ''}`;
  });
  return `${name}: ${quests.join('; ')}.${progress.isFinished(chapter) ? ` ${tale}` : ''}`;
}

/** Gives nothing if the line is not about choosing a quest. */
export function pickQuest(line: string, current: number, memory: GameMemory): Switch | string | undefined {
  if (!/^(map$|next$|quest)/.test(line)) return undefined;
  const progress = new QuestProgress(memory);
  if (line === 'map') return CHAPTERS.map((_, chapter) => describeChapter(progress, chapter)).join('\n');
  const quest = line === 'next' ? progress.next(current + 1) : Number(/^quest\s*(\d+)$/.exec(line)?.[1]);
  if (quest === undefined) return 'You have won every quest.';
  if (!(quest >= 1 && quest <= QUESTS.length)) return `The quests are 1 to ${QUESTS.length}.`;
  return progress.isOpen(chapterOfQuest(quest)) ? { flags: { quest } } : howToOpen(chapterOfQuest(quest), progress);
}

export function questEnding(view: BejeweledView): string[] {
  const { number, stars } = view.quest as QuestView;
  if (stars === 0) return [`You had ${progressOf(view)}.`];
  return [
    `You earn ${stars} of ${MOST_STARS} stars, with ${countOf(view.swapsLeft ?? 0, 'swap')} to spare.`,
    number === QUESTS.length ? ENDING : 'Type next for another quest, or map for all of them.',
  ];
}
