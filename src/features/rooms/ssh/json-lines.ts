import type { Readable } from 'node:stream';
import * as v from 'valibot';
import { parseJson } from '../../../store/disk';

/** Reads a message from each line. At the first that is too long or is no message, it calls `onFault` and stops. */
export function readMessages<Schema extends v.GenericSchema>(
  stream: Readable,
  schema: Schema,
  longest: number,
  onMessage: (message: v.InferOutput<Schema>) => void,
  onFault: () => void,
): void {
  let rest = '';
  const fail = (): void => {
    stream.off('data', take);
    onFault();
  };
  const take = (chunk: string): void => {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    for (const line of lines) {
      const parsed = v.safeParse(schema, line.length > longest ? undefined : parseJson(line), { abortEarly: true });
      if (!parsed.success) return fail();
      onMessage(parsed.output);
    }
    if (rest.length > longest) fail();
  };
  stream.setEncoding('utf8').on('data', take);
}
