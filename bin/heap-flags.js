export const HEAP_FLAGS = [
  // V8 sizes its heap by the machine's memory, and would let a busy server grow to twice what it needs.
  '--max-semi-space-size=16',
  '--heap-growing-percent=50',
  // Under load V8 takes the objects of a request for long-lived, and then keeps all that they refer to.
  '--no-allocation-site-pretenuring',
  // Shrinking the heap after a few idle seconds also discards optimized code, which the next burst pays for.
  '--no-memory-reducer',
];
