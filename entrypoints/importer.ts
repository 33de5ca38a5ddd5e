import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { importSession } from '@/lib/import-export/import/session';

// Runs as a web worker of the dashboard.
export default defineUnlistedScript(() => {
  const answer = importSession((report) => postMessage(report));
  addEventListener('message', ({ data }) => answer(data));
});
