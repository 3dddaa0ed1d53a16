/** The chapters of the quest: where each is set, and what is found at its end. */
export interface Chapter {
  readonly name: string;
  /** The art behind its boards, and that of its map. */
  readonly backdrop: string;
  readonly land: string;
  /** Its art is `quest/` and this. */
  readonly prize: string;
  /** What its rival says before the duel. */
  readonly dare: string;
  /** Told when all its quests are won. */
  readonly tale: string;
}

export const CHAPTERS: readonly Chapter[] = [
  {
    name: 'The Orchard',
    backdrop: 'forest',
    land: 'orchard',
    prize: 'key',
    dare: 'Race me! I never even look.',
    tale: 'The old tree is dying. Pip digs among its roots, and brings you a key with a note: "There is one more seed."',
  },
  {
    name: 'The Coast',
    backdrop: 'lagoon',
    land: 'coast',
    prize: 'compass',
    dare: 'Nobody crosses for free.',
    tale: "The key opens Clementine's sea chest. Inside is a compass that points away from north, towards the sand.",
  },
  {
    name: 'The Desert',
    backdrop: 'desert',
    land: 'desert',
    prize: 'jar',
    dare: 'Whatever you leave, I take.',
    tale: 'The needle stops, and Basil scrapes up a jar. The water in it is still cold, and its lid shows a mountain.',
  },
  {
    name: 'The Peaks',
    backdrop: 'aurora',
    land: 'peaks',
    prize: 'crystal',
    dare: 'From up here I see your next swap.',
    tale: 'Morello flies you to the summit, where a crystal lies that never melts. With it you can walk into the fire below.',
  },
  {
    name: 'The Volcano',
    backdrop: 'volcano',
    land: 'volcano',
    prize: 'crown',
    dare: 'The seed is mine. Come and win it.',
    tale: 'Every trial of the mountain is won. Old Quince bows his head, and lets you lift the crown from it.',
  },
];

/** Told when the last quest is won. */
export const ENDING =
  'Old Quince uncurls his tail from the last seed. You carry it home and plant it by the old tree. By spring the orchard is in flower, and all five rivals come for a rematch.';
