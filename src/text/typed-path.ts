import { homedir } from 'node:os';
import { UserError } from '../user-error';

/** A path as a shell would read it: a terminal quotes or escapes a file that is dropped on it. */
export function typedPath(text: string): string {
  const quoted = /^(["']).*\1$/.test(text);
  const path = quoted ? text.slice(1, -1) : process.platform === 'win32' ? text : text.replace(/\\(.)/g, '$1');
  if (path === '') throw new UserError("Type the file's path first.");
  return path.replace(/^~(?=[\\/])/, () => homedir());
}
