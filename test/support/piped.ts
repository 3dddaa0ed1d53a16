/** A command through pipes, without the cost of a process. It runs in a thread, so that a spec can simply wait. */
import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';

let thread;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const options = { workerData: { port: port2, answered }, transferList: [port2], execArgv: [] };
  const worker = new Worker(join(__dirname, 'piped-worker.js'), options);
  worker.unref();
  return { worker, port: port1, answered };
}

export function throughPipes(args, { input, env, timeout }) {
  const { worker, port, answered } = (thread ??= startThread());
  Atomics.store(answered, 0, 0);
  port.postMessage({ args, input, env });
  // The last command's wake-up may come late, so only the flag says that this one is answered.
  while (Atomics.wait(answered, 0, 0, timeout) === 'ok');
  if (Atomics.load(answered, 0) === 1) return receiveMessageOnPort(port).message;
  thread = undefined;
  void worker.terminate();
  throw new Error(`arcade ${args.join(' ')} did not end.`);
}
