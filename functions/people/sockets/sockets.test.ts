import {
  ApiGatewayManagementApiClient,
  GoneException,
} from '@aws-sdk/client-apigatewaymanagementapi';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, expect, test, vi } from 'vitest';
import { dynamo as client } from '../../platform/dynamo/client';
import { sendTo } from './sockets';

vi.stubEnv('TABLE_RECORDS', 'T');
vi.stubEnv('SOCKET_MANAGEMENT_URL', 'http://127.0.0.1:9');
const dynamo = mockClient(client);
mockClient(ApiGatewayManagementApiClient).rejects(
  new GoneException({ message: '', $metadata: {} }),
);
beforeEach(() => void dynamo.reset().resolves({}));

const viewerSince = (connectedAt) => ({
  connectionId: 'c',
  userId: 'u',
  sessionId: 's',
  audiences: ['home'],
  watching: 'all',
  connectedAt,
});

test('a connection that went without a $disconnect is forgotten', async () => {
  await sendTo(viewerSince(0), { type: 'watching' });
  expect(dynamo.call(0).args[0].input.TransactItems.map(({ Delete }) => Delete.Key.pk.S)).toEqual([
    'viewer#c',
    'viewers#u',
    'viewers#home',
  ]);
});

test('one that is still in its handshake is kept', async () => {
  await sendTo(viewerSince(Date.now()), { type: 'watching' });
  expect(dynamo.calls()).toEqual([]);
});
