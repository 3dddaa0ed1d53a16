/** A room on the full screen: its lobby, its matches and their ends. */
import type Command from '../../../../class/command';
import type { Layer } from '../../../../class/display/layer';
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Line } from '../../../../class/drawing/text';
import type { GameEvent } from '../../../../class/engine';
import type { Playthrough } from '../../../../class/playthrough';
import type { MatchCopy } from '../../../../class/room/match-copy';
import { countOf } from '../../../text/format';
import { openChoices } from '../../../ui/choices';
import { openHelp } from '../../../ui/help';
import { bind } from '../../../ui/key-bar';
import { paintPage, type PageLayer, type TitleRow } from '../../../ui/page';
import { News } from '../news';
import type { Attendant, Visit } from '../visit';
import { copyInvitation, paintCountdown, paintLobby } from './lobby';
import { chooseMatch, chooseWhomToRemove, fileChooser } from './owner';
import { openResults, paintPodium } from './podium';
import { Table } from './table';

const HELP = [
  'A match begins when everyone is ready, or when the owner starts it. Whoever comes late watches, and plays the next.',
  'Nothing pauses a match. If your line drops, your seat waits for two minutes.',
  'Stars count wins. Sharing sends your dailies of this week to the league of everyone here who has the arcade.',
];
const TICK_MS = 250;
const NEWS_MS = 2500;
/** A key that was meant for the game must not dismiss the podium. */
const PODIUM_GUARD_MS = 700;

class RoomLayer implements PageLayer, Attendant {
  private readonly reporter: News;
  private table?: Table;
  private match?: MatchCopy;
  private news?: { line: Line; until: number };
  private podiumAt = -Infinity;
  private isPaintDue = false;
  private cancelTick?: () => void;

  constructor(
    private readonly visit: Visit,
    private readonly hasMenu: boolean,
  ) {
    this.reporter = new News(visit.client);
    visit.player.terminal.atExit(() => this.stop());
  }

  get screen(): Layer['screen'] {
    return this.table?.stage.screen;
  }

  get onText(): Layer['onText'] {
    const stage = this.table?.stage;
    return stage?.canPlay && stage.scene.onText ? (text) => stage.scene.onText?.(text) : undefined;
  }

  commands(): Command[] {
    const { table, visit } = this;
    const leave = [
      ...bind('escape', 'leave', () => this.offerToLeave()),
      ...(this.onText ? [] : bind('q', '', () => this.offerToLeave())),
    ];
    if (!table)
      return [...this.lobbyCommands(), ...bind('?', 'help', () => openHelp(visit.player, 'Rooms', HELP)), ...leave];
    const { stage } = table;
    const { match } = visit.client;
    const rules = (): void =>
      openHelp(visit.player, `How to play ${stage.game.title}`, stage.game.instructions(stage.record.deal, false));
    const mayLookAround = match && !match.isPlaying && match.info.kind === 'race';
    return [
      ...table.commands(),
      ...(mayLookAround ? bind('tab', 'watch another', () => this.watchNext(match)) : []),
      ...(visit.player.surroundings.isGuest ? [] : stage.muteCommands(this.onText ? '*' : 'm')),
      ...bind('?', 'help', rules),
      ...leave,
    ];
  }

  titleRow(): TitleRow {
    const { client, isConnected } = this.visit;
    const row = this.table?.titleRow() ?? {
      title: 'Room',
      subtitle: client.state && `${countOf(client.state.people.length, 'person', 'people')} here`,
    };
    return isConnected || !client.state ? row : { ...row, subtitle: 'the line has dropped' };
  }

  paint(window: Canvas): void {
    const { visit, table, news } = this;
    const { player, client } = visit;
    const { match, state, startsAt } = client;
    const now = player.clock.now();
    const trouble: Line | undefined = visit.isConnected ? undefined : [['Line dropped. Trying again…', 'bad']];
    const latest = trouble ?? (news && now < news.until ? news.line : undefined);
    if (table) return table.paint(window, latest ?? this.whyIdle());
    paintPage(player, window, this.titleRow(), {
      paint(body) {
        if (state && startsAt !== undefined) paintCountdown(body, visit, state, startsAt - now);
        else if (match?.result) paintPodium(body, visit, match);
        else paintLobby(body, visit, latest, client.isOwner ? () => chooseMatch(visit) : undefined);
      },
    });
  }

  onChange(moved?: readonly [Playthrough, GameEvent[]]): void {
    const { client, player } = this.visit;
    const { match } = client;
    const isNew = match !== undefined && match.info.id !== this.match?.info.id;
    // A match does not wait for a dialog.
    while (isNew && player.display.front && player.display.front !== this) player.display.close(player.display.front);
    if (match && !match.result && (match !== this.match || match.shown.game !== this.table?.game)) this.sit(match);
    else if (!match) this.stop();
    else if (moved && moved[0] === this.table?.game) {
      this.table.stage.timeline.skip();
      this.table.stage.show(moved[1]);
    }
    if (isNew) this.news = undefined;
    this.match = match;
    this.follow();
    this.tick();
  }

  onRefused(reason: string): void {
    this.visit.player.notices.notify(reason);
    this.onChange();
  }

  onNews(sentence: string): void {
    this.visit.player.notices.notify(sentence);
  }

  onEnd(reason: string, status: number): void {
    const { display, notices, terminal, surroundings } = this.visit.player;
    this.stop();
    if (this.hasMenu) return display.close(this, () => notices.notify(reason));
    display.print(`${status === 0 ? '' : 'arcade: '}${reason}\n`, status === 0 ? 'output' : 'errors');
    // A guest's host may be ending, and cannot wait for their terminal's last answers.
    if (surroundings.isGuest) terminal.exit(status);
    else display.quit(status);
  }

  private lobbyCommands(): Command[] {
    const { visit } = this;
    const { client, room, player } = visit;
    const { me, phase, isOwner } = client;
    const file = fileChooser(visit);
    const setReady = (): void => {
      if (player.clock.now() < this.podiumAt + PODIUM_GUARD_MS) return;
      if (me?.watching) client.match = undefined;
      else client.setReady(phase === 'over' || !me?.ready);
    };
    const label =
      phase === 'over' ? (me?.watching ? 'lobby' : 'again') : me?.watching ? '' : me?.ready ? 'not ready' : 'ready';
    const inLobby = (action: () => void) => (): void => {
      if (phase === 'over') client.match = undefined;
      action();
    };
    const enter = me ? bind('return', label, setReady) : [];
    if (client.startsAt !== undefined) return enter;
    const { match, state } = client;
    const hasCompany = phase === 'lobby' && (state?.people.length ?? 0) > 1;
    const chooseGame = inLobby(() => chooseMatch(visit));
    const mayRemove = isOwner && (hasCompany || (phase === 'lobby' && state?.hasBarred));
    return [
      ...enter,
      ...(match?.result ? bind('tab', 'results', () => openResults(visit, match)) : []),
      ...(isOwner && hasCompany ? bind('s', 'start', () => visit.send({ type: 'start' })) : []),
      ...(isOwner ? bind('g', 'game', chooseGame) : []),
      ...(file ? bind('f', file.name, inLobby(file.open)) : []),
      ...(mayRemove ? bind('x', 'remove', () => chooseWhomToRemove(visit)) : []),
      ...(player.keepsGames && hasCompany ? bind('w', 'share', () => this.onNews(visit.shareWeek())) : []),
      ...(room ? bind('c', '', () => copyInvitation(visit)) : []),
    ];
  }

  private offerToLeave(): void {
    const { visit } = this;
    const { client, room, player } = visit;
    if (client.phase !== 'playing' && (!room || client.state?.people.length === 1)) return visit.leave();
    openChoices(player, client.phase === 'playing' ? 'The match goes on' : 'Others are here', [
      { label: 'Stay', choose: () => undefined },
      ...(client.match?.isPlaying
        ? [{ label: 'Give up this match', choose: () => this.table?.stage.play('resign') }]
        : []),
      ...(client.isOwner && client.phase === 'playing'
        ? [{ label: 'End the match for all', choose: () => visit.send({ type: 'stop' }) }]
        : []),
      { label: room ? 'Close the room' : 'Leave the room', choose: () => visit.leave() },
    ]);
  }

  /** For someone who has no game to play. */
  private whyIdle(): Line | undefined {
    const { match, me } = this.visit.client;
    if (!match || match.isPlaying || match.result || me?.watching || match.info.kind === 'turns') return undefined;
    return [[match.own ? 'Waiting for the others.' : 'You play the next match.', 'info']];
  }

  private watchNext(match: MatchCopy): void {
    match.watch(match.shown.log + 1);
    this.onChange();
  }

  private sit(match: MatchCopy): void {
    this.stop();
    this.table = new Table(this.visit, match, () => this.follow());
    this.table.start();
  }

  private stop(): void {
    this.table?.stage.setActive(false);
    this.table = undefined;
  }

  /** After every move, frame and timer. */
  private follow(): void {
    const { table, visit } = this;
    const { match } = visit.client;
    const now = visit.player.clock.now();
    const item = this.reporter.take(table?.stage.game.rooms?.isLastOneStanding).findLast(({ isMinor }) => !isMinor);
    if (item) this.news = { line: [[item.text, item.tone]], until: now + NEWS_MS };
    if (!table || !match) return;
    if (!match.result) return table.followClock();
    // A duel's last swap is seen to its end. A racer may be in the middle of anything.
    this.podiumAt = now;
    if (!table.stage.timeline.busy || match.info.kind === 'race') this.stop();
    visit.player.display.paintSoon();
  }

  /** Paints after `ms`, and again for as long as a clock is showing. A burst of news becomes one frame. */
  private tick(ms = 0): void {
    const { client, player } = this.visit;
    if (this.isPaintDue || this.visit.isOver) return;
    this.cancelTick?.();
    this.isPaintDue = ms === 0;
    this.cancelTick = player.clock.schedule(ms, () => {
      this.isPaintDue = false;
      player.display.paintMotion();
      const hasNews = player.clock.now() < (this.news?.until ?? 0);
      if (client.startsAt !== undefined || client.phase === 'playing' || hasNews) this.tick(TICK_MS);
    });
  }
}

export function attendOnScreen(visit: Visit, hasMenu: boolean): void {
  const layer = new RoomLayer(visit, hasMenu);
  visit.player.display.open(layer);
  visit.begin(layer);
}
