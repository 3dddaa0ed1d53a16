/** The chapters of the quest: where each is set, and what is found at its end. */
export interface Chapter {
  readonly name: string;
  readonly backdrop: string;
  /** Its art is `quest/` and this. */
  readonly prize: string;
  /** Told when all its quests are won. */
  readonly tale: string;
}

export const CHAPTERS: readonly Chapter[] = [
  {
    name: 'The Orchard',
    backdrop: 'forest',
    prize: 'key',
    tale: 'The old tree is dying. Among its roots you find a key, and a note: "There is one more seed."',
  },
  {
    name: 'The Coast',
    backdrop: 'lagoon',
    prize: 'compass',
    tale: 'The key opens a sea chest. Inside is a compass that points away from north, towards the sand.',
  },
  {
    name: 'The Desert',
    backdrop: 'desert',
    prize: 'jar',
    tale: 'The needle stops over a buried jar. The water in it is still cold, and its lid shows a mountain.',
  },
  {
    name: 'The Peaks',
    backdrop: 'aurora',
    prize: 'crystal',
    tale: 'On the summit lies a crystal that never melts. With it you can walk into the fire below.',
  },
  {
    name: 'The Volcano',
    backdrop: 'volcano',
    prize: 'crown',
    tale: 'Every trial of the mountain is won, and its crown is yours.',
  },
];

/** Told when the last quest is won. */
export const ENDING =
  'In the heart of the fire you find the last seed. You carry it home, plant it by the old tree, and water it from the jar. By spring the orchard is in flower.';
