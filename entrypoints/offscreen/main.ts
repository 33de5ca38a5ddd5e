import { serveBlobUrls } from '@/lib/browser/blob-urls';
import { serve } from '@/lib/browser/requests';
import { fetchedPageHandlers } from '@/lib/tracking/checks/fetched-pages';

serve(fetchedPageHandlers());
serveBlobUrls();
