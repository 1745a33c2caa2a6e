import type { SensorCredentials } from '../routes/provisioning';

/** What is put on a sensor, by file name. The first file holds everything. */
export function credentialFiles(credentials: SensorCredentials): Record<string, string> {
  return {
    'sensor.json': JSON.stringify(credentials, null, 2),
    'ca.pem': credentials.ca,
    'certificate.pem': credentials.certificate,
    ...(credentials.privateKey && { 'private-key.pem': credentials.privateKey }),
  };
}
