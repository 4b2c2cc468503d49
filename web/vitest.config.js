const LINTERS = ["tests/page/floor.test.ts"];
const WITH_MOCKS = ["tests/pyodide/*.test.ts", "tests/live/session.test.ts"];
const project = (name, options) => ({ test: { name, pool: "threads", ...options } });

export default {
  test: {
    projects: [
      project("linters", { include: LINTERS }),
      project("mocks", { include: WITH_MOCKS }),
      // Loading the sources afresh for each file would take longer than most of these tests do.
      project("plain", {
        include: ["tests/**/*.test.ts"],
        exclude: [...LINTERS, ...WITH_MOCKS],
        isolate: false,
      }),
    ],
  },
};
