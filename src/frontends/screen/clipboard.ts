/** Copies text through the system's own program where there is one, and offers it to the terminal too. */
import { display } from '../../../class/display/display';
import { notify } from '../../notices';

const PATIENCE_MS = 1000;

/** Over ssh the system's clipboard is on the wrong machine. tmux passes the text on to the terminal outside it. */
function programs({ SSH_CONNECTION, WAYLAND_DISPLAY, DISPLAY, TMUX } = process.env): string[] {
  const local = [
    process.platform === 'darwin' && 'pbcopy',
    process.platform === 'win32' && 'clip',
    WAYLAND_DISPLAY && 'wl-copy',
    DISPLAY && 'xclip -selection clipboard',
    DISPLAY && 'xsel --input --clipboard',
  ];
  return [...(SSH_CONNECTION ? [] : local), TMUX && 'tmux load-buffer -w -'].filter(
    (line) => typeof line === 'string' && line !== '',
  ) as string[];
}

/** The caller leaves the text on screen, since it may not be known whether this worked. */
export function copy(text: string): void {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const taker = programs().find((line) => {
    const [command, ...flags] = line.split(' ');
    const input = command === 'clip' ? Buffer.from(`\ufeff${text}`, 'utf16le') : text;
    return spawnSync(command, flags, { input, stdio: ['pipe', 'ignore', 'ignore'], timeout: PATIENCE_MS }).status === 0;
  });
  display.copy(text);
  if (taker && !taker.startsWith('tmux')) notify('Copied.');
  else notify(`Sent to ${taker ? 'tmux' : 'the terminal'} to copy. If that fails, hold Shift and select it.`);
}
