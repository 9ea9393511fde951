export default {
  testMatch: ['<rootDir>/test/**/*.test.ts'],
  roots: ['<rootDir>/src', '<rootDir>/test'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', experimental: { keepImportAttributes: true } } }],
  },
  globalSetup: '<rootDir>/test/support/global-setup.js',
  maxWorkers: '100%',
  // Jest never frees the ES modules of a test file, and a large worker is slow to start children and to exit.
  workerIdleMemoryLimit: '200MB',
  // On a busy machine, the default half second reports a worker that is merely slow as one that leaks.
  workerGracefulExitTimeout: 5000,
  testTimeout: 180_000,
};
