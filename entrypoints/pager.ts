import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { expose } from '@/lib/browser/page-api';
import { pagerApi } from '@/lib/extract/lists/paging/api';

export default defineUnlistedScript(() => expose('pager', pagerApi(document)));
