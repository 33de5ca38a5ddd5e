/**
 * Stands in for Chrome's Prompt API as it is documented, since no test machine has the model. It runs in a page or the
 * worker, so it uses nothing from outside. It points at the first heading and at the last line that is only an amount.
 */
export function installBuiltInModel(first: 'downloadable' | 'available'): void {
  let availability: string = first;
  const standIn = {
    asked: [] as { system: string; input: string; schema: object }[],
    open: 0,
    /** Moves a download on. Set once one has started. */
    reach: (_share: number): void => {},
    availability: async () => availability,
    async create({
      monitor,
      initialPrompts,
    }: {
      monitor?(target: EventTarget): void;
      initialPrompts?: { content: string }[];
    }) {
      if (availability !== 'available') {
        if (!navigator.userActivation?.isActive) throw new DOMException('Requires a user gesture.', 'NotAllowedError');
        const target = new EventTarget();
        monitor?.(target);
        await new Promise<void>((resolve) => {
          standIn.reach = (loaded) => {
            target.dispatchEvent(Object.assign(new Event('downloadprogress'), { loaded, total: 1 }));
            if (loaded === 1) resolve();
          };
        });
        availability = 'available';
      }
      standIn.open++;
      return {
        destroy: () => standIn.open--,
        async prompt(input: string, { responseConstraint }: { responseConstraint: object }) {
          if (input.length > 4000) throw new DOMException('The input is too large.', 'QuotaExceededError');
          standIn.asked.push({ system: initialPrompts?.[0]?.content ?? '', input, schema: responseConstraint });
          const [name, price] = [/^(\d+) <h1>/m, /[\s\S]*^(\d+) \$[\d.]+$/m].map((line) =>
            Number(line.exec(input)?.[1]),
          );
          return JSON.stringify({ name, price, listPrice: null, availability: null });
        },
      };
    },
  };
  Object.assign(globalThis, { LanguageModel: standIn });
}
