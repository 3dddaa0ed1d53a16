/** The commands that are not games, and do not look back at any. */
import type { Command as Program } from 'commander';
import { addConfigCommand } from './config';
import { addDoctorCommand } from './doctor';

export function addToolCommands(program: Program): void {
  addConfigCommand(program);
  addDoctorCommand(program);
}
