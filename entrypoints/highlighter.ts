import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { expose } from '@/lib/browser/page-api';
import { highlighterApi } from '@/lib/extract/dom/highlight';

export default defineUnlistedScript(() => expose('highlighter', highlighterApi(document)));
