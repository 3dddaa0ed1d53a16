import type { Feature } from '../../session/feature';

export const league: Feature = {};
