import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import type { Area, Screen } from '../../web/shared/screen';

const WEB = join(import.meta.dirname, '../../web');

/** The components need a browser, and the declarations only mention them. */
const withoutComponents: Plugin = {
  name: 'without-components',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path, importer }) =>
      importer.endsWith('area.ts') ? { path, namespace: 'component' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'component' }, () => ({
      contents: 'module.exports = {}',
    }));
  },
};

/** The screens that the portal declares, found as its shell finds them. */
export async function declaredScreens(): Promise<Screen[]> {
  const files = readdirSync(WEB, { recursive: true, encoding: 'utf8' })
    .filter((file) => basename(file) === 'area.ts')
    .map((file) => join(WEB, file));
  const contents = files
    .map((file, index) => `export { area as area${index} } from ${JSON.stringify(file)};`)
    .join('\n');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: WEB },
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [withoutComponents],
  });
  const code = Buffer.from(outputFiles[0]!.contents).toString('base64');
  const areas: Record<string, Area> = await import(`data:text/javascript;base64,${code}`);
  return Object.values(areas).flatMap(({ screens }) => screens ?? []);
}
