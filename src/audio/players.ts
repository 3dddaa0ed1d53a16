/** The programs that can play sound on each system, best first. */
import type { Environment } from '../../class/terminal/terminal';
import { fileOutput, lineOutput, streamOutput, type Output } from './outputs';
import { SAMPLE_RATE } from './synth';

export interface SoundPlayer {
  readonly command: string;
  /** `onFailure` is called at most once, later, if the program is missing or cannot play. */
  open(onFailure: () => void): Output;
}

export interface SoundSystem {
  readonly players: readonly SoundPlayer[];
  /** What to do when none of them works. */
  readonly advice: string;
}

const POWERSHELL_LOOP = [
  '$player = New-Object System.Media.SoundPlayer;',
  'while ($null -ne ($line = [Console]::In.ReadLine())) {',
  '$player.Stop();',
  '$player.Stream = [IO.MemoryStream]::new([Convert]::FromBase64String($line));',
  '$player.Play() }',
].join(' ');

function streaming(command: string, flags: string): SoundPlayer {
  return { command, open: (onFailure) => streamOutput(command, flags.split(' '), onFailure) };
}

function powerShell(...commands: string[]): SoundPlayer[] {
  const flags = ['-NoProfile', '-NonInteractive', '-Command', POWERSHELL_LOOP];
  return commands.map((command) => ({ command, open: (onFailure) => lineOutput(command, flags, onFailure) }));
}

export function soundSystem(platform: string, env: Environment): SoundSystem {
  // PULSE_SERVER is how people send sound back to their own machine.
  if ((env.SSH_CONNECTION || env.SSH_TTY) && !env.PULSE_SERVER)
    return {
      players: [],
      advice: 'Over ssh it would play on the far machine. Set PULSE_SERVER to a sound server on your own.',
    };
  if (platform === 'darwin') {
    return {
      players: [{ command: 'afplay', open: (onFailure) => fileOutput('afplay', onFailure) }],
      advice: 'afplay comes with macOS: put /usr/bin on the PATH, and choose an output in the Sound settings.',
    };
  }
  if (platform === 'win32')
    return { players: powerShell('powershell', 'pwsh'), advice: 'Install PowerShell, or put it on the PATH.' };
  const pipewire = `--playback --format=s16 --rate=${SAMPLE_RATE} --channels=1 --latency=20ms -`;
  return {
    players: [
      streaming('pacat', `--raw --format=s16le --rate=${SAMPLE_RATE} --channels=1 --latency-msec=20`),
      // Newer releases need --raw to read bare samples. Older ones refuse the flag, and read them anyway.
      streaming('pw-cat', `--raw ${pipewire}`),
      streaming('pw-cat', pipewire),
      streaming('aplay', `-q -t raw -f S16_LE -r ${SAMPLE_RATE} -c 1 --buffer-time=20000`),
      // WSL can run Windows' own programs.
      ...(env.WSL_DISTRO_NAME || env.WSL_INTEROP ? powerShell('powershell.exe', 'pwsh.exe') : []),
    ],
    advice:
      'Install pacat (pulseaudio-utils), pw-cat (pipewire-bin) or aplay (alsa-utils). ' +
      'If one is there already, it cannot reach a sound server or a sound card.',
  };
}
