import type Command from '../../../class/command';
import { display } from '../../../class/display/display';
import { ScreenState } from '../../../class/display/screen-state';
import { Timeline, type Animation, type AnimationRequest } from '../../animation/timeline';
import { speaker } from '../../audio';
import type { Cue } from '../../audio/synth';
import type { Game } from '../../contract/game';
import type { Host, PageMaker } from '../../contract/scene';
import { notify } from '../../notices';
import type { Settings } from '../../store/settings';
import { bind } from '../../ui/key-bar';
import { openPage } from './page-layer';

/** Starting a sound player takes some milliseconds, which the first frame and its pictures need more. */
const SPEAKER_DELAY_MS = 200;

/** What a scene or a page is lent: a `Screen` of its own, time and sound. */
export class ScreenHost implements Host {
  readonly screen = new ScreenState(display.standaloneScreen);
  readonly timeline: Timeline;
  private active = false;
  private hasLookedForPlayer = false;

  /** `onWake` is called after each frame and timer. */
  constructor(
    readonly game: Game,
    readonly settings: Settings,
    gameMs = 0,
    onWake?: () => void,
  ) {
    this.timeline = new Timeline(gameMs, {
      motion: settings.animation,
      onWake() {
        onWake?.();
        display.paintMotion();
      },
    });
  }

  /** Time passes and sound plays only while its layer is in front. */
  setActive(active: boolean): void {
    this.active = active;
    this.timeline.setRunning(active);
    if (active) this.timeline.after('speaker', SPEAKER_DELAY_MS, () => this.followSoundSetting());
    else speaker().close();
  }

  /** The mute key, for a game that has sound. */
  muteCommands(key: string): Command[] {
    const { game, settings } = this;
    if (!game.sound) return [];
    return bind(key, settings.sound ? 'mute' : 'unmute', () => {
      settings.change('sound', settings.sound ? 'off' : 'on');
      this.followSoundSetting();
    });
  }

  animate(request: AnimationRequest): Animation {
    return this.timeline.animate(request);
  }

  after(name: string, ms: number, action: () => void): void {
    this.timeline.after(`scene ${name}`, ms, action);
  }

  sound(cue: Cue): void {
    // A replay may run faster than its tones, so there each must give way to the next.
    const manner = cue.manner === 'whole' && this.timeline.speed !== 1 ? 'alone' : cue.manner;
    // The frame that goes with it is painted first.
    setImmediate(() => this.followSoundSetting() && speaker().play({ ...cue, manner }));
  }

  open(page: PageMaker): void {
    openPage(this.game, this.settings, page);
  }

  /** Says whether sound is on. */
  private followSoundSetting(): boolean {
    const { sound } = this.game;
    if (!this.active || !sound) return false;
    const shared = speaker();
    const mention = (): void => notify('No sound. "arcade doctor" says why.');
    shared.onSilenced = sound === 'part of play' ? mention : undefined;
    if (this.settings.sound) shared.open();
    else shared.close();
    // Another game may have found it out, and said nothing.
    if (shared.silenced && this.settings.sound && !this.hasLookedForPlayer) shared.onSilenced?.();
    this.hasLookedForPlayer = true;
    return this.settings.sound;
  }
}
