import type { Camera } from './camera';

/** Tells the camera the panel's size and the display's scale, until the returned function is called. */
export function followPanelSize(camera: Camera, panel: HTMLElement): () => void {
  let scale: MediaQueryList | undefined;
  const measure = (): void => {
    camera.setPanel({ width: panel.clientWidth, height: panel.clientHeight }, devicePixelRatio);
    // The window may move to a display of another scale without changing its size.
    scale?.removeEventListener('change', measure);
    scale = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    scale.addEventListener('change', measure);
  };
  const resizes = new ResizeObserver(measure);
  resizes.observe(panel);
  measure();
  return () => {
    resizes.disconnect();
    scale?.removeEventListener('change', measure);
  };
}
