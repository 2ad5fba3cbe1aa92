// Downloading the game's archives, which are unpacked as they come.
import { unzipSync } from "fflate";

interface Archive {
  path: string;
  size: number;
}
type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Record<string, Bytes>;

declare const ARCHIVES: Record<"engine" | "libraries" | "game", Archive>;

export class DownloadError extends Error {}

export class Downloads {
  readonly engine: Promise<Bytes>; // Python itself, as WebAssembly
  readonly files: Promise<Files>; // all that it runs
  private readonly chunks = new Map<string, Bytes[]>(); // as they came, by the archive's path
  private readonly total = sum(Object.values(ARCHIVES).map(({ size }) => size));
  private received = 0;

  constructor(private readonly onProgress: (share: number) => void) {
    this.engine = this.inflated(ARCHIVES.engine);
    const zips = [ARCHIVES.libraries, ARCHIVES.game].map((each) => this.inflated(each));
    const unpacked = zips.map(async (zip) => unzipSync(await zip));
    this.files = Promise.all(unpacked).then((parts) => Object.assign({}, ...parts));
  }

  /** Or the worker, which starts later, would download it all again. It takes this cache over. */
  async keepForWorker(): Promise<void> {
    const archives = [...this.chunks];
    this.chunks.clear();
    for (const [path, chunks] of archives) {
      if (!globalThis.caches || (await caches.match(path))) continue;
      const cache = await caches.open(`scorch ${new URL(".", location.href)} downloads`);
      await cache.put(path, new Response(new Blob(chunks)));
    }
  }

  private async inflated({ path, size }: Archive): Promise<Bytes> {
    const packed: Bytes[] = [];
    const plain: Bytes[] = [];
    this.chunks.set(path, packed);
    const inflater = new DecompressionStream("gzip");
    const counter = new TransformStream<Bytes, Bytes>({
      transform: (chunk, output) => {
        packed.push(chunk);
        this.received += chunk.length;
        this.onProgress(this.received / this.total);
        output.enqueue(chunk);
      },
    });
    const sink = new WritableStream<Bytes>({ write: (chunk) => void plain.push(chunk) });
    const fail = (cause: string) => Promise.reject(new DownloadError(`${path}: ${cause}`));
    const wrong = "is not the file that it should be, or not all of it";

    const response = await fetch(path).catch((error) => fail(String(error)));
    if (!response.ok) await fail(`the server says ${response.status}`);
    const inflating = response.body?.pipeThrough(counter).pipeThrough(inflater).pipeTo(sink);
    await inflating?.catch((error) => fail(`${wrong} (${error})`));
    return lengthOf(packed) === size ? joined(plain) : fail(wrong);
  }
}

/** A Response or a Blob would do it too, but by way of the browser's other processes. */
function joined(chunks: Bytes[]): Bytes {
  const whole = new Uint8Array(lengthOf(chunks));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

function lengthOf(chunks: Bytes[]): number {
  return sum(chunks.map(({ length }) => length));
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
