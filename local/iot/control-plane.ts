import { X509Certificate } from 'node:crypto';
import {
  AwsError,
  jsonBody,
  jsonReply,
  restService,
  unsupported,
  type AwsCall,
  type AwsReply,
  type AwsService,
} from '../aws/service';
import { SENSOR_POLICY_NAME, makeArn } from '../names';
import type { Authority } from './authority';
import type { Broker } from './broker';
import { hashCertificate, type Certificate, type Registry } from './registry';

/** IoT Core refuses a revoked certificate at once, but takes minutes to drop its open connections. */
const DISCONNECT_AFTER_MS = 120_000;

const notFound = (what: string): AwsError =>
  new AwsError('ResourceNotFoundException', `${what} not found`, 404);

/** The calls that manage things and certificates. */
export function iotControlPlane(
  registry: Registry,
  authority: Authority,
  broker: Broker,
): AwsService {
  async function register(
    call: AwsCall,
    certificatePem: string,
    privateKey?: string,
  ): Promise<AwsReply> {
    const certificateId = hashCertificate(new X509Certificate(certificatePem));
    const isActive = call.url.searchParams.get('setAsActive') === 'true';
    await registry.certificates.put(certificateId, {
      certificateId,
      isActive,
      things: [],
      hasPolicy: false,
    });
    const keyPair = privateKey === undefined ? undefined : { PrivateKey: privateKey };
    return jsonReply({
      certificateArn: makeArn('iot', `cert/${certificateId}`),
      certificateId,
      certificatePem,
      keyPair,
    });
  }

  async function change(
    arnOrId: string,
    changed: (certificate: Certificate) => Partial<Certificate>,
  ): Promise<AwsReply> {
    const certificate = registry.certificates.get(arnOrId.split('/').at(-1) ?? '');
    if (!certificate) throw notFound('Certificate');
    await registry.certificates.put(certificate.certificateId, {
      ...certificate,
      ...changed(certificate),
    });
    return jsonReply({});
  }

  return restService({
    async 'POST /things/{name}'(call, thingName = '') {
      call.authorize('iot:CreateThing', 'iot');
      if (!/^[\w:-]{1,128}$/.test(thingName))
        throw new AwsError('InvalidRequestException', 'The thing name is not valid');
      await registry.things.put(thingName, { thingName });
      return jsonReply({ thingName, thingArn: makeArn('iot', `thing/${thingName}`) });
    },

    async 'POST /keys-and-certificate'(call) {
      call.authorize('iot:CreateKeysAndCertificate', 'iot');
      const { certificate, privateKey } = await authority.newIdentity();
      return register(call, certificate, privateKey);
    },

    async 'POST /certificates'(call) {
      call.authorize('iot:CreateCertificateFromCsr', 'iot');
      const certificate = await authority.signRequest(
        jsonBody<{ certificateSigningRequest: string }>(call).certificateSigningRequest,
      );
      if (!certificate) throw new AwsError('InvalidRequestException', 'CSR violates constraints');
      return register(call, certificate);
    },

    async 'PUT /certificates/{id}'(call, certificateId = '') {
      call.authorize('iot:UpdateCertificate', 'iot');
      if (!/^[0-9a-f]{64}$/i.test(certificateId))
        throw new AwsError('InvalidRequestException', 'The certificate id is not valid');
      const status = call.url.searchParams.get('newStatus');
      if (status !== 'REVOKED') throw unsupported(`the certificate status ${status}`);
      const reply = await change(certificateId, () => ({ isActive: false }));
      setTimeout(() => broker.disconnect(certificateId), DISCONNECT_AFTER_MS).unref();
      return reply;
    },

    'PUT /things/{name}/principals'(call, thingName = '') {
      call.authorize('iot:AttachThingPrincipal', 'iot');
      if (!registry.things.get(thingName)) throw notFound('Thing');
      return change(String(call.request.headers['x-amzn-principal']), ({ things }) => ({
        things: [...things, thingName],
      }));
    },

    'PUT /target-policies/{name}'(call, policyName) {
      call.authorize('iot:AttachPolicy', 'iot');
      if (policyName !== SENSOR_POLICY_NAME) throw notFound('Policy');
      return change(jsonBody<{ target: string }>(call).target, () => ({ hasPolicy: true }));
    },
  });
}
