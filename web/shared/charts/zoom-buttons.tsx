import Button from '@cloudscape-design/components/button';
import type { ReactNode } from 'react';
import { isWithin, type Range } from '#domain/platform/time/units';
import { around } from '#domain/platform/time/zoom';
import styles from './charts.module.css';
import type { Cursor } from './pointer';

const FACTOR = 4;

interface Props {
  range: Range;
  cursor: Cursor;
  isZoomed: boolean;
  /** Without a range, goes back to the whole period. */
  onZoom(range?: Range): void;
}

/** All that dragging does, for a keyboard. Zooming in keeps a tapped time in the middle. */
export function ZoomButtons({ range, cursor, isZoomed, onZoom }: Props): ReactNode {
  const length = range.to - range.from;
  const middle = range.from + length / 2;

  function zoomIn(): void {
    const tapped = cursor.get();
    onZoom(
      around(tapped !== undefined && isWithin(tapped, range) ? tapped : middle, length / FACTOR),
    );
  }

  return (
    <div className={styles.zoom} role="group" aria-label="Zoom">
      <Button
        iconName="angle-left"
        ariaLabel="Earlier"
        onClick={() => onZoom(around(range.from, length))}
      />
      <Button iconName="zoom-in" ariaLabel="Zoom in" onClick={zoomIn} />
      <Button
        iconName="zoom-out"
        ariaLabel="Zoom out"
        onClick={() => onZoom(around(middle, length * FACTOR))}
      />
      <Button
        iconName="angle-right"
        ariaLabel="Later"
        onClick={() => onZoom(around(range.to, length))}
      />
      <Button disabled={!isZoomed} onClick={() => onZoom()}>
        Reset zoom
      </Button>
    </div>
  );
}
