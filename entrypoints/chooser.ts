import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { expose } from '@/lib/browser/page-api';
import { chooserApi } from '@/lib/extract/options/choose';

export default defineUnlistedScript(() => expose('chooser', chooserApi(document)));
