import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { expose } from '@/lib/browser/page-api';
import { readerApi } from '@/lib/extract/api';

export default defineUnlistedScript(() => expose('reader', readerApi(document)));
