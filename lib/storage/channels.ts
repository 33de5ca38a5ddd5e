import type { Channel } from '@/lib/core/channel';
import { storedValue } from './value';

// Kept here and not in `storage.local`, which content scripts can read.
const stored = storedValue<{ all: Channel[] }>('channels', { all: [] });

export async function listChannels(): Promise<Channel[]> {
  return (await stored.get()).all;
}

export async function getChannel(id: string): Promise<Channel | undefined> {
  return (await listChannels()).find((channel) => channel.id === id);
}

/** Adds a channel, or replaces the one with its id. */
export async function saveChannel(channel: Channel): Promise<void> {
  await stored.update(({ all }) => {
    const index = all.findIndex(({ id }) => id === channel.id);
    return { all: index < 0 ? [...all, channel] : all.with(index, channel) };
  });
}

/** Notes how a message fared, unless the channel has been removed or given another address meanwhile. */
export async function noteChannel(
  { id, url }: Channel,
  state: Pick<Channel, 'heldUntil' | 'problem' | 'isGone'>,
): Promise<void> {
  await stored.update(({ all }) => ({
    all: all.map((channel) => (channel.id === id && channel.url === url ? { ...channel, ...state } : channel)),
  }));
}

export async function removeChannel(id: string): Promise<void> {
  await stored.update(({ all }) => ({ all: all.filter((channel) => channel.id !== id) }));
}
