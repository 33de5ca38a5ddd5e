import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { drawChart } from '@/components/chip/chart';
import { expose } from '@/lib/browser/page-api';
import type { ChartApi } from '@/lib/browsing/chip';

export default defineUnlistedScript(() => expose('chip-chart', { draw: drawChart } satisfies ChartApi));
