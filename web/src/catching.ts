/** Makes a function that gives a computation's result, or an error of this kind in its place. */
export function catching<Caught>(kind: new (...details: never[]) => Caught) {
  return <T>(compute: () => T): T | Caught => {
    try {
      return compute();
    } catch (error) {
      if (error instanceof kind) return error;
      throw error;
    }
  };
}
