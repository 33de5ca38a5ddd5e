import { readActiveTab } from '@/components/popup/tab';

// The page is being read while the views load, so this file imports nothing else up front.
const click = readActiveTab();
import('@/components/popup/mount').then(({ mount }) => mount(click));
