import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { ImportSession } from '@/lib/import-export/import/session';

// Runs as a web worker of the dashboard.
export default defineUnlistedScript(() => expose(new ImportSession()));
