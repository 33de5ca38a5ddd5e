import { automaticBackups } from '@/lib/storage/automatic-backups';

export const { get, update } = automaticBackups;
