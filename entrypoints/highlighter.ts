import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { highlighterApi } from '@/lib/page/highlight';
import { expose } from '@/lib/platform/page-api';

export default defineUnlistedScript(() => expose('highlighter', highlighterApi(document)));
