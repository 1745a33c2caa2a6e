import type { DataFolder } from '../data-folder';
import { topologyName } from '../names';
import { jsonService, type AwsService } from './service';

export function secretsService(folder: DataFolder): AwsService {
  return jsonService({
    GetSecretValue({ SecretId }: { SecretId: string }, call) {
      const resource = `secret:${topologyName(SecretId)}`;
      call.authorize('secretsmanager:GetSecretValue', resource);
      return { Name: SecretId, SecretString: folder.secret(resource) };
    },
  });
}
