import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { kindName } from '@/components/shared/wording/channel';
import { t } from '@/lib/browser/strings';
import { type Channel, type ChannelKind, channelKindSchema } from '@/lib/core/channel';
import { Panel } from '../../Panel';
import { ChannelDialog } from './ChannelDialog';
import { ChannelRow } from './ChannelRow';

export function ChannelsPanel({ channels }: { channels: Channel[] }): JSX.Element {
  const [editing, setEditing] = useState<{ kind: ChannelKind; saved?: Channel } | null>(null);
  return (
    <Panel title={t('channelsTitle')} intro={t('channelsIntro')}>
      {channels.length > 0 && (
        <ul class="plain-list divided channels">
          {channels.map((saved) => (
            <ChannelRow
              key={`${saved.id} ${saved.url}`}
              channel={saved}
              onEdit={() => setEditing({ kind: saved.kind, saved })}
            />
          ))}
        </ul>
      )}
      <div class="row wrap">
        {channelKindSchema.options.map((kind) => (
          <Button
            key={kind}
            icon="plus"
            aria-label={t('channelAddTitle', kindName(kind))}
            onClick={() => setEditing({ kind })}
          >
            {kindName(kind)}
          </Button>
        ))}
      </div>
      {editing && <ChannelDialog {...editing} onClose={() => setEditing(null)} />}
    </Panel>
  );
}
