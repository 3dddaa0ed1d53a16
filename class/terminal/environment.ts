/** What the environment says about the terminal. Each finding carries its reason, for `arcade doctor`. */
import type { Appearance } from '../drawing/themes';
import type { Environment, Terminal } from './terminal';

export interface Finding<Value> {
  readonly value: Value;
  readonly reason: string;
}

export function detectColors(env: Environment): Finding<Appearance['colors']> {
  const { FORCE_COLOR: forced, NO_COLOR: refused, TERM: term } = env;
  if (forced === '0' || forced === 'false') return { value: 0, reason: `FORCE_COLOR=${forced}` };
  if (forced === '2' || forced === '3') return { value: 256, reason: `FORCE_COLOR=${forced}` };
  if (forced === undefined && refused) return { value: 0, reason: 'NO_COLOR is set' };
  if (forced === undefined && term === 'dumb') return { value: 0, reason: 'TERM=dumb' };
  if (env.STY && !env.TMUX && !term?.includes('256color'))
    return { value: 16, reason: `GNU screen with TERM=${term}, which cuts 256 colours down` };
  // Terminals that call themselves plain "xterm" or "screen" have had 256 colours for years.
  const basic = /^(linux|vt\d|ansi|cons25|dumb)|-(8|16)?color$/.test(term ?? '');
  return { value: basic ? 16 : 256, reason: term ? `TERM=${term}` : 'TERM is not set' };
}

/** From this build, Windows 11 22H2, programs open in Windows Terminal, which then sets no WT_SESSION. */
const WINDOWS_TERMINAL_BUILD = 22_621;

const release = (): string => process.getBuiltinModule('node:os').release();

export function detectAscii(env: Environment, platform: string = process.platform, system = release): Finding<boolean> {
  if (env.TERM === 'linux') return { value: true, reason: 'the Linux console has no emoji' };
  const name = ['LC_ALL', 'LC_CTYPE', 'LANG'].find((variable) => env[variable]);
  if (name) return { value: !/utf-?8/i.test(env[name] ?? ''), reason: `${name}=${env[name]}` };
  if (platform !== 'win32') return { value: true, reason: 'no locale is set' };
  const modern =
    Boolean(env.WT_SESSION ?? env.TERM_PROGRAM) || Number(system().split('.')[2]) >= WINDOWS_TERMINAL_BUILD;
  return { value: !modern, reason: modern ? 'a terminal with emoji' : 'the old Windows console has no emoji' };
}

export function canUseFullScreen({ hasKeyboard, hasScreen, env }: Terminal): boolean {
  return hasKeyboard && hasScreen && env.TERM !== 'dumb';
}
