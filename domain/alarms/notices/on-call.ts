export const MAX_ON_CALL_USERS = 20;
export const MAX_ON_CALL_ADDRESSES = 20;

/** Who hears of a company's alarms when nobody else has answered. */
export interface OnCallList {
  companyId: string;
  userIds: string[];
  /** People outside the portal. SNS knows whether each has confirmed. */
  addresses: { emailAddress: string; invitedAt: number }[];
  /** The company's own topic, made when the first address is added. */
  topicArn?: string;
  version: number;
}
