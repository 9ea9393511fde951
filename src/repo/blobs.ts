import { LIMITS, tooLarge, UserError, type Conversation } from '../system/index.js';

const NEWLINE = 10;
/** Larger blobs are read again when they are needed again. */
const MAX_KEPT_BYTES = 256 * 1024;

type Answer = Buffer | 'missing' | 'large';

/** Reads git blobs through one `git cat-file --batch`, started on first use. */
export class BlobReader {
  private git?: Conversation;
  private ended = false;
  private readonly answers = new Map<string, Promise<Answer>>();
  private readonly waiting: ((answer: Answer) => void)[] = [];
  private answered = 0;
  private unsent: string[] = [];
  private header = '';
  private body?: { content?: Buffer; size: number; received: number };

  constructor(private readonly start: () => Conversation) {}

  async read(hash: string, path: string): Promise<Buffer> {
    const answer = await (this.answers.get(hash) ?? this.ask(hash));
    if (answer === 'large') throw tooLarge(path);
    if (answer === 'missing') {
      throw new UserError('git cannot read this file. In a partial clone, fetch its blobs first.', {
        file: path,
      });
    }
    if (answer.length > MAX_KEPT_BYTES) this.answers.delete(hash);
    return answer;
  }

  close(): void {
    this.git?.input.end();
  }

  private ask(hash: string): Promise<Answer> {
    if (this.ended) return Promise.resolve('missing');
    const answer = new Promise<Answer>((resolve) => this.waiting.push(resolve));
    this.answers.set(hash, answer);
    // Requests made in one turn of the event loop go out as one write.
    if (this.unsent.push(hash) === 1) {
      setImmediate(() => {
        (this.git ??= this.connect()).input.write(`${this.unsent.join('\n')}\n`);
        this.unsent = [];
      });
    }
    return answer;
  }

  private connect(): Conversation {
    const git = this.start();
    git.input.on('error', () => undefined);
    git.output.on('data', (chunk: Buffer) => {
      for (let at = 0; at < chunk.length;)
        at = this.body ? this.takeBody(chunk, at, this.body) : this.takeHeader(chunk, at);
    });
    git.output.on('close', () => {
      this.ended = true;
      while (this.answered < this.waiting.length) this.answer('missing');
    });
    return git;
  }

  private takeHeader(chunk: Buffer, at: number): number {
    const end = chunk.indexOf(NEWLINE, at);
    this.header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const size = Number(this.header.split(' ')[2]);
    this.header = '';
    if (Number.isNaN(size)) this.answer('missing');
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
      this.answer(body.content ?? 'large');
    }
    return end;
  }

  private answer(answer: Answer): void {
    this.waiting[this.answered++]?.(answer);
    if (this.answered === this.waiting.length) this.answered = this.waiting.length = 0;
  }
}
