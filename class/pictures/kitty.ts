/** kitty's graphics protocol: each sprite is sent once, at its size on screen, and then only placed. */
import { overlap, touches, type Frame, type Placement, type Rect } from '../drawing/frame';
import { drawPixels, nameOfBitmap } from './bitmap';
import { inPixels, moveTo, uncoveredParts, type PictureOutput } from './output';
import { loops } from './run-loops';

const CHUNK = 4096;
/** Far from the small numbers that other programs give their images. */
const FIRST_ID = 7000;
/** The terminal keeps about this much for us, and then loses what has gone longest unused. */
const MOST_KEPT_PIXELS = 12_000_000;

interface Image {
  readonly id: number;
  readonly pixels: number;
  /** The number of each of its placements on screen, by the bytes that made it. */
  shown: Map<string, number>;
}

/** `q=2` asks for no reply. */
const command = (keys: string, data = ''): string => `\x1b_G${keys},q=2${data && `;${data}`}\x1b\\`;

function transmit(id: number, placement: Placement): string {
  const { width, height, opacity } = placement;
  const pixels = drawPixels(placement);
  // The protocol wants colours that are not multiplied by alpha.
  loops().straighten(pixels.byteOffset, pixels.length, Math.round(opacity * 256));
  const data = process.getBuiltinModule('node:zlib').deflateSync(pixels, { level: 1 }).toString('base64');
  let bytes = '';
  for (let at = 0; at < data.length; at += CHUNK) {
    const head = at === 0 ? `a=t,i=${id},f=32,o=z,s=${width},v=${height},` : '';
    bytes += command(`${head}m=${at + CHUNK < data.length ? 1 : 0}`, data.slice(at, at + CHUNK));
  }
  return bytes;
}

/** The least depths that keep each sprite in front of the earlier ones that it touches. */
function depthsOf(placements: readonly Placement[]): number[] {
  const depths: number[] = [];
  for (const placement of placements) {
    let depth = 0;
    for (let at = 0; at < depths.length; at++)
      if (depths[at] >= depth && touches(placements[at], placement)) depth = depths[at] + 1;
    depths.push(depth);
  }
  return depths;
}

/** The move of the cursor, a space, and the keys that show one part of a sprite. */
function placing(whole: Rect, part: Rect, depth: number, { graphics: { cell } }: Frame): string {
  const isCut = part.width < whole.width || part.height < whole.height;
  const crop = isCut ? `,x=${part.x - whole.x},y=${part.y - whole.y},w=${part.width},h=${part.height}` : '';
  const move = moveTo(Math.floor(part.x / cell.width), Math.floor(part.y / cell.height));
  return `${move} X=${part.x % cell.width},Y=${part.y % cell.height},z=${depth},C=1${crop}`;
}

export class KittyOutput implements PictureOutput {
  behind = false;
  /** In order of use, the latest last. */
  private readonly images = new Map<string, Image>();
  private nextId = FIRST_ID;
  /** Konsole frees an image only when another takes its number, so numbers are used again. */
  private readonly freedIds: number[] = [];
  private keptPixels = 0;

  constructor(private readonly deleteBeforeMove = false) {}

  update(frame: Frame, budget: number): string {
    const wanted = new Map<Image, string[]>();
    let bytes = '';
    this.behind = false;
    for (const picture of frame.pictures) {
      const parts = uncoveredParts(frame, picture).map((part) => inPixels(part, frame));
      const depths = depthsOf(picture.placements);
      picture.placements.forEach((placement, index) => {
        const seen = parts.filter((part) => touches(part, placement));
        if (seen.length === 0) return;
        const name = `${nameOfBitmap(placement)} ${placement.opacity}`;
        let image = this.images.get(name);
        if (!image && bytes.length > budget) return void (this.behind = true);
        if (!image) {
          const id = this.freedIds.pop() ?? this.nextId++;
          image = { id, pixels: placement.width * placement.height, shown: new Map() };
          this.keptPixels += image.pixels;
          bytes += transmit(image.id, placement);
        }
        this.images.delete(name);
        this.images.set(name, image);
        const places = seen.map((part) => placing(placement, overlap(placement, part), depths[index], frame));
        wanted.set(image, [...(wanted.get(image) ?? []), ...places]);
      });
    }
    for (const [name, image] of this.images) {
      const places = wanted.get(image);
      if (places || image.shown.size > 0) bytes += this.rearrange(image, places ?? []);
      else if (this.keptPixels > MOST_KEPT_PIXELS) bytes += this.free(name, image);
    }
    return bytes;
  }

  dispose(): string {
    return [...this.images].map(([name, image]) => this.free(name, image)).join('');
  }

  private free(name: string, { id, pixels }: Image): string {
    this.images.delete(name);
    this.keptPixels -= pixels;
    this.freedIds.push(id);
    return command(`a=d,d=I,i=${id}`);
  }

  /** Leaves the placements that are right, moves others to the new places, and removes the rest. */
  private rearrange(image: Image, places: readonly string[]): string {
    const { id, shown } = image;
    const spare = [...shown].filter(([place]) => !places.includes(place)).map(([, number]) => number);
    const taken = new Set(shown.values());
    const remove = (number: number): string => command(`a=d,d=i,i=${id},p=${number}`);
    let bytes = '';
    let fresh = 1;
    image.shown = new Map();
    for (const place of places) {
      while (taken.has(fresh)) fresh++;
      const number = shown.get(place) ?? spare.pop() ?? fresh++;
      const [move, keys] = place.split(' ');
      if (!shown.has(place) && taken.has(number) && this.deleteBeforeMove) bytes += remove(number);
      if (!shown.has(place)) bytes += move + command(`a=p,i=${id},p=${number},${keys}`);
      image.shown.set(place, number);
    }
    return bytes + spare.map(remove).join('');
  }
}
