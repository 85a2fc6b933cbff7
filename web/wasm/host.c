/* What the JavaScript host needs besides balanza.h: a context whose callbacks are its imports. */
#include <locale.h>

#include "api/balanza.h"

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

/* The call is suspended in these two until the host answers. */
IMPORT(progress) int host_progress(double done, double wanted);
IMPORT(exchange) const char *host_exchange(void *data, const char *bytes, size_t *length);

IMPORT(partial) void host_partial(void *data, const balanza_results *so_far);

EXPORT(listen) void host_listen(balanza_context *context);

static int pass_progress(void *data, uint64_t done, uint64_t wanted) {
    return (void)data, host_progress((double)done, (double)wanted);
}

void host_listen(balanza_context *context) {
    balanza_set_callbacks(context, &(balanza_callbacks){.progress = pass_progress,
                                                        .partial = host_partial,
                                                        .exchange = host_exchange});
}

/* wasi-libc's iconv writes UTF-8 through the program's locale, and overruns in any other. */
__attribute__((constructor)) static void choose_utf8(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
}

/* Debian builds clang's 128-bit arithmetic with stack guards, which wasi-libc does not supply. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
uintptr_t __stack_chk_guard = 0x5ca1e5;
_Noreturn void __stack_chk_fail(void);

void __stack_chk_fail(void) {
    __builtin_trap();
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
