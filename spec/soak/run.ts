// The long soak. SOAK_SEED chooses another run.
process.env.SOAK_STEPS ??= '1000000';
await import('./soak.spec.js');
export {};
