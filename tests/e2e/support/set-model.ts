// Runs backstage: `rig.module('tests/e2e/support/set-model.ts')`.
import type { Endpoint } from '@/lib/core/model';
import { secrets } from '@/lib/storage/settings';

export async function setModel(model: Endpoint | null): Promise<void> {
  await secrets.update({ model });
}
