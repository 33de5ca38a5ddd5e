// Chrome's Prompt API, as far as Pricemark uses it.

export type Availability = 'unavailable' | 'downloadable' | 'downloading' | 'available';

export interface BuiltInSession {
  prompt(input: string, options: { responseConstraint: object; signal: AbortSignal }): Promise<string>;
  destroy(): void;
}

interface SessionOptions {
  initialPrompts?: { role: string; content: string }[];
  signal?: AbortSignal;
  monitor?(monitor: EventTarget): void;
}

declare const LanguageModel: {
  availability(options: object): Promise<Availability>;
  create(options: SessionOptions): Promise<BuiltInSession>;
};

// Chrome wants the same options in both calls.
const EXPECTED = { expectedOutputs: [{ type: 'text', languages: ['en'] }] };

export async function builtInAvailability(): Promise<Availability> {
  return 'LanguageModel' in globalThis ? LanguageModel.availability(EXPECTED) : 'unavailable';
}

export function openBuiltIn(options: SessionOptions): Promise<BuiltInSession> {
  return LanguageModel.create({ ...EXPECTED, ...options });
}

/** Has Chrome fetch its model, and reports the share that is done. Call it within a click, in a page. */
export async function downloadBuiltIn(onProgress: (share: number) => void): Promise<void> {
  const session = await openBuiltIn({
    monitor: (monitor) =>
      monitor.addEventListener('downloadprogress', (event) => onProgress((event as ProgressEvent).loaded)),
  });
  session.destroy();
}
