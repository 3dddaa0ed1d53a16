/** A player's way to the host, over ssh or within the host's own process. */
import type { ToHost, ToPlayer } from '../../../class/room/messages';

export interface LinkEnds {
  /** The line is up, for the first time or again. */
  onOpen(): void;
  onMessage(message: ToPlayer): void;
  /** The line has dropped, and is being tried again. */
  onDrop(): void;
}

export interface Link {
  /** While the line is down, a message is lost. */
  send(message: ToHost): void;
  close(): void;
}
