/** The arena: bots and built-in players, compared on the same deals. */
import type { Feature } from '../../session/feature';
import { addArenaCommand } from './command';

export const arena: Feature = { addCommands: (program, arcade) => addArenaCommand(program, arcade) };
