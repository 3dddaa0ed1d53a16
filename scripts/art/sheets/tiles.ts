/** What Scramble draws on and between its tiles. */
import { GREY, type Art } from '../svg';

export const ART: Art[] = [
  {
    name: 'letter-ring',
    size: 224,
    body: `<circle cx="50" cy="47" r="38" fill="none" stroke="${GREY}" stroke-width="6"/>`,
  },
  {
    name: 'coin',
    size: 224,
    body: `<circle cx="50" cy="51" r="41" fill="#505050"/><circle cx="50" cy="46" r="41" fill="${GREY}"/>`,
  },
  { name: 'hyphen', size: 112, shape: 0.5, body: `<rect x="6" y="42" width="38" height="13" rx="6" fill="${GREY}"/>` },
  {
    name: 'apostrophe',
    size: 112,
    shape: 0.5,
    body: `<path d="M28 14l-6 22" stroke="${GREY}" stroke-width="15" stroke-linecap="round"/>`,
  },
];
