/** The commands that are not games, and do not look back at any. */
import type { Command as Program } from 'commander';
import type { Game } from '../contract/game';
import { addArenaCommand } from './arena';
import { addConfigCommand } from './config';
import { addDoctorCommand } from './doctor';

export function addToolCommands(program: Program, games: readonly Game[] = []): void {
  addArenaCommand(program, games);
  addConfigCommand(program);
  addDoctorCommand(program);
}
