import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { expose } from '@/lib/browser/page-api';
import { outlineApi } from '@/lib/llm/outline/api';

export default defineUnlistedScript(() => expose('outline', outlineApi(document, document.URL)));
