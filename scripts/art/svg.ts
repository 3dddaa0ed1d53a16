/** What the sheets of art are made with. */
import { icons, info } from '@iconify-json/fluent-emoji';

/** One piece of art. Grey art is tinted when it is drawn: mid-grey takes the colour, and black and white stay. */
export interface Art {
  readonly name: string;
  /** Its height in pixels at its largest. */
  readonly size: number;
  /** Its width over its height, by default 1. */
  readonly shape?: number;
  /** SVG elements, in a box 100 tall. */
  readonly body: string;
}

export const EMOJI_CREDIT = info;
export const FONT_FAMILY = 'Nunito';
export const GREY = '#808080';

/** A Fluent emoji, `size` across, about the point `x`, `y`. */
export function emoji(name: string, size = 100, x = 50, y = 50): string {
  return `<g transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 32})">${icons.icons[name].body}</g>`;
}

/** Each stop is its offset, its colour and perhaps its opacity. */
type Stops = readonly (readonly [offset: number, color: string, opacity?: number])[];

function stopsOf(stops: Stops): string {
  return stops
    .map(([offset, color, opacity = 1]) => `<stop offset="${offset}" stop-color="${color}" stop-opacity="${opacity}"/>`)
    .join('');
}

/** From top to bottom. Use it as `url(#id)`. */
export function linear(id: string, stops: Stops): string {
  return `<linearGradient id="${id}" x2="0" y2="1">${stopsOf(stops)}</linearGradient>`;
}

export function radial(id: string, stops: Stops, x = 50, y = 50, radius = 50): string {
  return `<radialGradient id="${id}" gradientUnits="userSpaceOnUse" cx="${x}" cy="${y}" r="${radius}">${stopsOf(stops)}</radialGradient>`;
}

/** Passes `body` through filter primitives. */
export function filtered(id: string, primitives: string, body: string): string {
  const region =
    'filterUnits="userSpaceOnUse" x="-10" y="-10" width="120" height="120" color-interpolation-filters="sRGB"';
  return `<filter id="${id}" ${region}>${primitives}</filter><g filter="url(#${id})">${body}</g>`;
}

export function blurred(id: string, radius: number, body: string): string {
  return filtered(id, `<feGaussianBlur stdDeviation="${radius}"/>`, body);
}

export function turned(degrees: number, body: string): string {
  return `<g transform="rotate(${degrees} 50 50)">${body}</g>`;
}

/** The points of a star, for a polygon. */
export function starPoints(tips: number, outer: number, inner: number, x = 50, y = 50): string {
  return Array.from({ length: 2 * tips }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / tips, index % 2 ? inner : outer];
    return `${x + radius * Math.sin(angle)},${y - radius * Math.cos(angle)}`;
  }).join(' ');
}

/** With a dark edge, which sets it off from any landscape. */
export function outlined(body: string): string {
  const edge =
    '<feMorphology operator="dilate" radius="3"/><feColorMatrix values="0 0 0 0 .14  0 0 0 0 .09  0 0 0 0 .12  0 0 0 1 0"/>';
  return filtered('outline', edge, body) + body;
}
