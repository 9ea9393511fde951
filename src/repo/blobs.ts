import { LIMITS, machineFault, tooLarge, type RunningProcess } from '../system/index.js';

const NEWLINE = 10;
/** Larger blobs are read again when they are needed again. */
const MAX_KEPT_BYTES = 256 * 1024;

/** In a partial clone git fetches blobs as they are asked for, and its remote may never answer. */
const MAX_SILENCE_SECONDS = 600;

type BlobResult = Buffer | 'missing' | 'large';

/** Reads git blobs through one `git cat-file --batch`, started on first use. */
export class BlobReader {
  private git?: RunningProcess;
  private ended = false;
  private silence?: NodeJS.Timeout;
  private readonly results = new Map<string, Promise<BlobResult>>();
  private readonly waiting: ((result: BlobResult) => void)[] = [];
  private settled = 0;
  private unsent: string[] = [];
  private header = '';
  private body?: { content?: Buffer; size: number; received: number };

  constructor(private readonly start: () => RunningProcess) {}

  async read(hash: string, path: string): Promise<Buffer> {
    const result = await (this.results.get(hash) ?? this.request(hash));
    if (result === 'large') throw tooLarge(path);
    if (result === 'missing') {
      throw machineFault(
        'git cannot read this file. In a partial clone, fetch its blobs first; otherwise clone again.',
        { file: path },
      );
    }
    if (result.length > MAX_KEPT_BYTES) this.results.delete(hash);
    return result;
  }

  close(): void {
    this.git?.input.end();
  }

  private request(hash: string): Promise<BlobResult> {
    if (this.ended) return Promise.resolve('missing');
    const result = new Promise<BlobResult>((resolve) => this.waiting.push(resolve));
    this.results.set(hash, result);
    // Requests made in one turn of the event loop go out as one write.
    if (this.unsent.push(hash) === 1) {
      setImmediate(() => {
        (this.git ??= this.connect()).input.write(`${this.unsent.join('\n')}\n`);
        this.unsent = [];
        this.silence?.refresh();
      });
    }
    return result;
  }

  private connect(): RunningProcess {
    const git = this.start();
    git.input.on('error', () => undefined);
    this.silence = setTimeout(() => {
      if (this.waiting.length > 0) git.stop();
    }, MAX_SILENCE_SECONDS * 1000).unref();
    git.output.on('data', (chunk: Buffer) => {
      this.silence?.refresh();
      for (let at = 0; at < chunk.length;)
        at = this.body ? this.takeBody(chunk, at, this.body) : this.takeHeader(chunk, at);
    });
    git.output.on('close', () => {
      this.ended = true;
      while (this.settled < this.waiting.length) this.settle('missing');
    });
    return git;
  }

  private takeHeader(chunk: Buffer, at: number): number {
    const end = chunk.indexOf(NEWLINE, at);
    this.header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const size = Number(this.header.split(' ')[2]);
    this.header = '';
    if (Number.isNaN(size)) this.settle('missing');
    else
      this.body = {
        size,
        received: 0,
        content: size > LIMITS.fileBytes ? undefined : Buffer.allocUnsafe(size),
      };
    return end + 1;
  }

  private takeBody(chunk: Buffer, at: number, body: NonNullable<BlobReader['body']>): number {
    // A newline follows the content.
    const end = Math.min(chunk.length, at + body.size + 1 - body.received);
    if (body.content) chunk.copy(body.content, body.received, at, end);
    body.received += end - at;
    if (body.received > body.size) {
      this.body = undefined;
      this.settle(body.content ?? 'large');
    }
    return end;
  }

  private settle(result: BlobResult): void {
    this.waiting[this.settled++]?.(result);
    if (this.settled === this.waiting.length) this.settled = this.waiting.length = 0;
  }
}
