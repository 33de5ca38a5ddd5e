import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { expose } from '@/lib/browser/page-api';
import { listsApi } from '@/lib/extract/lists/api';

export default defineUnlistedScript(() => expose('lists', listsApi(document, location.href)));
