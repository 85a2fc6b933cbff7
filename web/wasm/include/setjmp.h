/* The library jumps only when memory has run out. WebAssembly has no such jump, so the host throws
 * instead, and drops the instance. */
#pragma once

typedef int jmp_buf[1];

__attribute__((import_module("host"), import_name("out_of_memory"))) _Noreturn void
host_out_of_memory(void);

#define setjmp(start) ((void)(start), 0)
#define longjmp(start, value) host_out_of_memory()
