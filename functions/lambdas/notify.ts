import type { SNSEvent } from 'aws-lambda';
import { announcement } from '../alarms/announce';
import { sendMemo } from '../alarms/notices/send-memo';
import { sendNotice } from '../alarms/notices/send-notice';
import { lambda } from '../platform/lambda';

export const handler = lambda(async (event: SNSEvent) => {
  for (const { Sns } of event.Records) {
    const asked = announcement.parse(JSON.parse(Sns.Message));
    await ('alarmIds' in asked ? sendNotice(asked.alarmIds) : sendMemo(asked.bulletinId));
  }
});
