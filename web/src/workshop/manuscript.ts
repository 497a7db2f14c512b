// One file as this tab has it. It is saved at each pause in typing.

import { signal } from "@preact/signals";
import { Refused, wordsOf } from "../link/requests";
import { askAbout } from "./api";
import { stash } from "./stash";

const PAUSE = 100;
const RETRY = 1_000;

export class Manuscript {
  readonly text = signal("");
  /** Why it cannot be edited. */
  readonly refusal = signal<string | null>(null);
  /** Why what has been typed is not on disk. */
  readonly trouble = signal<string | null>(null);
  readonly isUnsaved = signal(false);
  /** Another editor had changed the same lines. */
  readonly hasClashed = signal(false);
  /** The browser holds all that is unsaved. */
  isStashed = true;
  /** The text on disk that the typing began from. */
  private base = "";
  private saving: Promise<void> | null = null;
  private timer = 0;

  constructor(
    private readonly work: string,
    readonly name: string,
    private readonly onSaved: () => void,
  ) {}

  /** Takes in the file as it is on disk. Unsaved typing is merged with that when it is saved. */
  found(text: string): void {
    if (!this.isUnsaved.value) this.text.value = this.base = text;
  }

  type(text: string): void {
    this.text.value = text;
    this.isUnsaved.value = true;
    this.isStashed = stash(this.work, { file: this.name, base: this.base, text });
    this.saveAfter(PAUSE);
  }

  /** It ends once all that has been typed is on disk, or cannot get there for now. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.saving ??= this.write().finally(() => {
      this.saving = null;
    });
    return this.saving;
  }

  private saveAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  private async write(): Promise<void> {
    try {
      while (this.isUnsaved.value) await this.writeOnce();
      this.trouble.value = null;
    } catch (error) {
      const kept = this.isStashed ? "This browser keeps what you type until then." : "Keep this tab open.";
      this.trouble.value = error instanceof Refused ? error.message : `${wordsOf(error)} It is tried again. ${kept}`;
      if (!(error instanceof Refused)) this.saveAfter(RETRY);
    }
  }

  private async writeOnce(): Promise<void> {
    const [file, sent] = [this.name, this.text.value];
    const written = await askAbout(this.work, { write: { file, base: this.base, text: sent } });
    this.hasClashed.value ||= written.has_clashed;
    this.base = sent;
    this.isUnsaved.value = this.text.value !== sent;
    this.isStashed = stash(this.work, this.isUnsaved.value ? { file, base: sent, text: this.text.value } : { file });
    this.found(written.text);
    this.onSaved();
  }
}
