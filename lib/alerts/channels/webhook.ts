import { changeBetween } from '@/lib/core/money/change';
import { type Money, toDecimal } from '@/lib/core/money/money';
import { describeAlert } from '../wording';
import { asJson, type Service } from './service';

const plain = (amount: Money | null): object | null =>
  amount && { amount: toDecimal(amount), currency: amount.currency };

/** Programs depend on this body: it may gain fields, and never lose or change one. */
export const webhook: Service = {
  post(_message, _url, alert) {
    const { id, kind, name, url, at, price, previous, option = null, image = null } = alert;
    const change = changeBetween(previous, price);
    const body = {
      id,
      kind,
      name,
      url,
      at: new Date(at),
      price: plain(price),
      previous: plain(previous),
      ...describeAlert(alert),
      option,
      image,
      percent: change === null ? null : Math.round(change * 1000) / 10,
      lowest: alert.isLowest ?? kind === 'lowest',
    };
    return asJson(body, { 'Idempotency-Key': id });
  },
};
