// A ring of short clips, each scheduled by itself. An AudioWorklet would need a secure context.
import type { PyBuffer } from "pyodide/ffi";
import { bytesOf } from "./python";

const RATE = 22_050; // these three are as in atari_port/ui/speaker.py
const CLIPS_A_SECOND = 50;
const RING = 128;
const FULL_SCALE = 32_768;

export class Sound {
  private output: GainNode | undefined;
  private level = 1;
  private readonly scheduled = new Map<number, AudioBufferSourceNode>();

  constructor() {
    // Sound starts only after a press, and must be woken again after a phone has shown another app.
    for (const press of ["keydown", "pointerdown", "pointerup"]) {
      addEventListener(press, () => this.wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (this.output && !document.hidden) this.wake();
    });
  }

  position(): number {
    return this.playing % RING;
  }

  /** It takes the place of whatever was to play when the ring next comes round to that clip. */
  load(clip: number, samples: PyBuffer): void {
    const context = this.output?.context;
    const { playing } = this; // only once, since the sound's clock moves during a call
    const ahead = (clip - (playing % RING) + RING) % RING;
    if (!this.output || context?.state !== "running" || ahead > RING / 2) return;
    const levels = new Float32Array(new Int16Array(bytesOf(samples).buffer));
    const buffer = context.createBuffer(1, levels.length, RATE);
    buffer.copyToChannel(levels, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    this.scheduled.get(clip)?.disconnect();
    this.scheduled.set(clip, source);
    source.connect(this.output);
    source.start((playing + ahead) / CLIPS_A_SECOND);
  }

  gain(level: number): void {
    if (this.output && level !== this.level) this.output.gain.value = level / FULL_SCALE;
    this.level = level;
  }

  private get playing(): number {
    return Math.floor((this.output?.context.currentTime ?? 0) * CLIPS_A_SECOND);
  }

  private wake(): void {
    if (!this.output) {
      const context = new AudioContext({ sampleRate: RATE });
      this.output = new GainNode(context, { gain: this.level / FULL_SCALE });
      this.output.connect(context.destination);
    }
    void (this.output.context as AudioContext).resume();
  }
}
