import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { showChip } from '@/components/chip/chip';
import { expose } from '@/lib/browser/page-api';
import type { ChipApi } from '@/lib/browsing/chip';

export default defineUnlistedScript(() => expose('chip', { show: showChip } satisfies ChipApi));
