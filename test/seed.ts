import fc from 'fast-check';

// Every run tries the same random values, so a test never flickers. KATA_SEED chooses others.
fc.configureGlobal({ seed: Number(process.env.KATA_SEED ?? 1951) });
