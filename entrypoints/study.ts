import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { expose } from '@/lib/browser/page-api';
import { studyApi } from '@/lib/llm/study';

export default defineUnlistedScript(() => expose('study', studyApi(document, document.URL)));
