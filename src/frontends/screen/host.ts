import type Command from '../../../class/command';
import { standaloneScreen } from '../../../class/display/in-hand';
import { ScreenState } from '../../../class/display/screen-state';
import { Timeline, type Animation, type AnimationRequest } from '../../animation/timeline';
import type { Cue } from '../../audio/synth';
import type { Game } from '../../contract/game';
import type { Host, PageMaker } from '../../contract/scene';
import type { Player } from '../../player/player';
import { bind, keyName } from '../../ui/key-bar';
import { openPage } from './page-layer';

/** Starting a sound player takes some milliseconds, which the first frame and its pictures need more. */
const SPEAKER_DELAY_MS = 200;

/** What a scene or a page is lent: a `Screen` of its own, time and sound. */
export class ScreenHost implements Host {
  readonly screen = new ScreenState(standaloneScreen);
  readonly timeline: Timeline;
  private active = false;
  private hasLookedForPlayer = false;

  /** `onWake` is called after each frame and timer. */
  constructor(
    readonly player: Player,
    readonly game: Game,
    gameMs = 0,
    onWake?: () => void,
  ) {
    this.timeline = new Timeline(player.clock, gameMs, {
      motion: player.settings.get('animation') === 'on',
      onWake() {
        onWake?.();
        player.display.paintMotion();
      },
    });
  }

  /** Time passes and sound plays only while its layer is in front. */
  setActive(active: boolean): void {
    this.active = active;
    this.timeline.setRunning(active);
    if (active) this.timeline.after('speaker', SPEAKER_DELAY_MS, () => this.followSoundSetting());
    else this.player.speaker.close();
  }

  /** The mute key, for a game that has sound. */
  muteCommands(key: string): Command[] {
    if (!this.game.sound) return [];
    return bind(key, this.wantsSound ? 'mute' : 'unmute', () => {
      this.player.settings.change('sound', this.wantsSound ? 'off' : 'on');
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
    this.player.clock.soon(() => this.followSoundSetting() && this.player.speaker.play({ ...cue, manner }));
  }

  open(page: PageMaker): void {
    openPage(this.player, this.game, page);
  }

  now(): number {
    return this.player.clock.now();
  }

  keyName(bound: string): string {
    return keyName(this.player.display, bound);
  }

  private get wantsSound(): boolean {
    return this.player.settings.get('sound') === 'on';
  }

  /** Says whether sound is on. */
  private followSoundSetting(): boolean {
    const { sound } = this.game;
    if (!this.active || !sound) return false;
    const { speaker, notices } = this.player;
    const mention = (): void => notices.notify('No sound. "arcade doctor" says why.');
    speaker.onSilenced = sound === 'part of play' ? mention : undefined;
    if (this.wantsSound) speaker.open();
    else speaker.close();
    // Another game may have found it out, and said nothing.
    if (speaker.silenced && this.wantsSound && !this.hasLookedForPlayer) speaker.onSilenced?.();
    this.hasLookedForPlayer = true;
    return this.wantsSound;
  }
}
