import { strToU8, zipSync, type Zippable } from 'fflate';
import { credentialFiles } from '#domain/monitoring/fleet/credential-files';
import type { FleetRow, IssuedCredentials } from '#domain/monitoring/routes/provisioning';
import { csvFile } from '#domain/platform/files/write-csv';
import { sortedBy } from '#domain/platform/search';

export interface Issued {
  sensor: FleetRow;
  credentials: IssuedCredentials;
}

/** A folder for each sensor, and a list that tells the installer which goes where. */
export function credentialsZip(issued: Issued[]): Blob {
  const list = csvFile(
    ['Folder', 'MAC Address', 'Serial Number', 'Company', 'Location'],
    sortedBy(issued, ({ sensor }) => sensor.mac).map(
      ({ sensor: { mac, serial, assignment }, credentials }) => [
        credentials.clientId,
        mac,
        serial,
        assignment?.supplierName,
        assignment?.location,
      ],
    ),
  );
  const files: Zippable = { 'sensors.csv': strToU8(list) };
  for (const { credentials } of issued) {
    for (const [name, text] of Object.entries(credentialFiles(credentials)))
      files[`${credentials.clientId}/${name}`] = strToU8(text);
  }
  return new Blob([new Uint8Array(zipSync(files))], { type: 'application/zip' });
}
