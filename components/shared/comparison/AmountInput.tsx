import type { ComponentProps, JSX } from 'preact';
import { type Money, toDecimal } from '@/lib/core/money/money';

function signOf(currency: string): string {
  const parts = new Intl.NumberFormat(undefined, { style: 'currency', currency }).formatToParts(0);
  return parts.find(({ type }) => type === 'currency')?.value ?? currency;
}

/** An amount as a field holds it. Not grouped: in a currency with three decimals, "1,000" would be read back as one. */
export function asTyped(amount: Money | null | undefined): string {
  return amount ? toDecimal(amount, amount.scale && 2) : '';
}

/** A field for a sum of money, with its currency's sign inside. */
export function AmountInput({
  currency,
  ...input
}: ComponentProps<'input'> & { currency: string | null }): JSX.Element {
  const sign = currency ? signOf(currency) : '';
  return (
    <span class="amount-input" style={{ '--sign-length': sign.length }}>
      <span aria-hidden="true">{sign}</span>
      <input inputMode="decimal" autocomplete="off" {...input} />
    </span>
  );
}
