import { noticeRoutes } from '#domain/alarms/routes/notices';
import { sendTest } from '../alarms/notices/send-test';
import { addAddress, removeAddress } from '../alarms/on-call/change-addresses';
import { addUser, removeUser } from '../alarms/on-call/change-users';
import { getOnCall } from '../alarms/on-call/get-on-call';
import { subscribe } from '../alarms/push/subscribe';
import { unsubscribe } from '../alarms/push/unsubscribe';
import { vapidKeys } from '../alarms/push/vapid';
import { serve } from '../people/sign-in/serve';

export const handler = serve(noticeRoutes, {
  'GET /push/key': async () => ({ publicKey: (await vapidKeys()).publicKey }),
  'POST /push/subscribe': subscribe,
  'POST /push/unsubscribe': unsubscribe,
  'POST /notices/test': sendTest,
  'GET /on-call/{supplierId}': getOnCall,
  'POST /on-call/{supplierId}/users': addUser,
  'DELETE /on-call/{supplierId}/users': removeUser,
  'POST /on-call/{supplierId}/addresses': addAddress,
  'DELETE /on-call/{supplierId}/addresses': removeAddress,
});
