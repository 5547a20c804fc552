// V8 sizes its heap by the machine's memory, and would let a busy server grow to twice what it needs.
export const HEAP_FLAGS = ['--max-semi-space-size=16', '--heap-growing-percent=50'];
