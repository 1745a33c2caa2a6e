import uPlot from 'uplot';
import type { Look, PlotOptions } from '../charts/plot';
import { INKS, PIXELS_PER_MM, SHARPNESS } from './paper';

/** Draws a chart of this size in millimetres, out of sight. */
export function chartPicture(
  size: { width: number; height: number },
  data: uPlot.AlignedData,
  options: (look: Look) => PlotOptions,
): Promise<HTMLCanvasElement> {
  const scale = Math.max(1, SHARPNESS / uPlot.pxRatio);
  const width = Math.round(size.width * PIXELS_PER_MM * scale);
  const height = Math.round(size.height * PIXELS_PER_MM * scale);
  const chart = options({ colour: (name) => INKS[name] ?? '#0f141a', scale });

  return new Promise((resolve) => {
    function ready(plot: uPlot): void {
      const { ctx } = plot;
      // On white, the picture needs no transparency and is a fraction of the size.
      ctx.globalCompositeOperation = 'destination-over';
      ctx.fillStyle = 'white';
      ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
      resolve(ctx.canvas);
      plot.destroy();
    }
    new uPlot(
      { ...chart, width, height, plugins: [{ hooks: { ready } }] },
      data,
      document.createElement('div'),
    );
  });
}
