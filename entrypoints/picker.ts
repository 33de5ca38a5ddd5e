import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { startPicker } from '@/components/picker/picker';
import { expose } from '@/lib/browser/page-api';

export default defineUnlistedScript(() => expose('picker', { start: startPicker }));
