const DURATION_MS = 1400;

/** Calls `show` with whole numbers up to `to`. Returns a function that jumps to the end. */
export function countUp(from: number, to: number, show: (count: number) => void): () => void {
  let frame = 0;
  let done = false;
  const finish = () => {
    if (done) return;
    done = true;
    cancelAnimationFrame(frame);
    show(to);
  };
  const began = performance.now();
  const advance = () => {
    const part = (performance.now() - began) / DURATION_MS;
    if (part >= 1) return finish();
    // Slowly at first, while each new draw still changes the picture.
    show(Math.ceil(from + (to - from) * part ** 2));
    frame = requestAnimationFrame(advance);
  };
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) finish();
  else advance();
  return finish;
}
