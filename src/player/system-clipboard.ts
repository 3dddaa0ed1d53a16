import type { Environment } from '../../class/terminal/terminal';

const PATIENCE_MS = 1000;

/** Over ssh the system's clipboard is on the wrong machine. tmux passes the text on to the terminal outside it. */
function programs({ SSH_CONNECTION, WAYLAND_DISPLAY, DISPLAY, TMUX }: Environment): string[] {
  const local = [
    ...(process.platform === 'darwin' ? ['pbcopy'] : process.platform === 'win32' ? ['clip'] : []),
    ...(WAYLAND_DISPLAY ? ['wl-copy'] : []),
    ...(DISPLAY ? ['xclip -selection clipboard', 'xsel --input --clipboard'] : []),
  ];
  return [...(SSH_CONNECTION ? [] : local), ...(TMUX ? ['tmux load-buffer -w -'] : [])];
}

/** Copies text through the system's own program, and gives the name of the one that took it. */
export function copyThroughSystem(text: string, env: Environment): string | undefined {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  return programs(env)
    .map((line) => line.split(' '))
    .find(([command, ...flags]) => {
      const input = command === 'clip' ? Buffer.from(`\ufeff${text}`, 'utf16le') : text;
      return (
        spawnSync(command, flags, { input, stdio: ['pipe', 'ignore', 'ignore'], timeout: PATIENCE_MS }).status === 0
      );
    })?.[0];
}
