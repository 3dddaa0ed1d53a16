import type { Feature } from '../../session/feature';

export const rooms: Feature = {};
