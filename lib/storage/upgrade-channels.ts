import type { Transaction } from 'dexie';
import type { Channel } from '@/lib/core/channel';
import { kindOfWebhook } from '@/lib/core/webhook-kind';

interface SecretsOfVersion1 {
  ntfyUrl?: string | null;
  webhookUrl?: string | null;
}

/** Version 1 had one ntfy address and one webhook. Their ids are the names that its deliveries use, so those go on. */
export async function upgradeChannels(transaction: Transaction): Promise<void> {
  const values = transaction.table<object, string>('values');
  const secrets: SecretsOfVersion1 | undefined = await values.get('secrets');
  if (!secrets) return;
  const { ntfyUrl, webhookUrl, ...others } = secrets;
  const all: Channel[] = [];
  if (ntfyUrl) all.push({ id: 'ntfy', kind: 'ntfy', name: '', url: ntfyUrl });
  if (webhookUrl) all.push({ id: 'webhook', kind: kindOfWebhook(webhookUrl), name: '', url: webhookUrl });
  await Promise.all([values.put(others, 'secrets'), values.put({ all }, 'channels')]);
}
