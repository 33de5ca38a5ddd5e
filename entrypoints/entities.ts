import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { expose } from '@/lib/browser/page-api';
import { entitiesApi } from '@/lib/extract/entities/api';

export default defineUnlistedScript(() => expose('entities', entitiesApi(document)));
