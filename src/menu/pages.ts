/** All that the front door leads to. It is loaded at the first choice, so that the door opens sooner. */
export { openBadges } from './badges';
export { openCalendar, openDay } from './calendar';
export { openSettings } from './dialogs';
export { play } from './item';
export { openModes } from './modes-page';
export { askForCode, racePasted } from './races';
export { openScores, openStats } from './scores-page';
export { continueGame, openUnfinished } from './continue-page';
