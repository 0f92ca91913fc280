import type { Hint } from "../play/services.js";
import type { PageData } from "../tools/export/page-data.js";
import { hintFinder } from "./hint-worker.js";

/** Gets hints from a worker, one at a time. The worker starts at the first. */
export class HintClient {
  private worker: Worker | undefined;
  /** For a host whose own policy forbids workers. */
  private findHere: ((save: string) => Hint) | undefined;

  constructor(
    private readonly data: PageData,
    private readonly workerSource: string,
  ) {}

  async find(save: string): Promise<Hint> {
    if (this.findHere) return this.findHere(save);
    try {
      return await this.askWorker(save);
    } catch {
      this.worker?.terminate();
      this.findHere = hintFinder(this.data);
      return this.findHere(save);
    }
  }

  private askWorker(save: string): Promise<Hint> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.startWorker();
      this.worker.onmessage = ({ data }: MessageEvent<Hint>) => resolve(data);
      this.worker.onerror = reject;
      this.worker.postMessage(save);
    });
  }

  private startWorker(): Worker {
    // A page that was opened from disk may not load a worker from a file.
    const worker = new Worker(
      URL.createObjectURL(new Blob([this.workerSource], { type: "text/javascript" })),
    );
    worker.postMessage(this.data);
    return worker;
  }
}
