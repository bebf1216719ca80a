/*
 * Stands in for the sanitizer's library, which GCC for Windows lacks: reports an
 * index beyond an array in the sanitizer's words. It is built as C or as C++.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct type {
    uint16_t kind, size;
    char name[1];
};

struct access {
    const char *file;
    uint32_t line, column;
    const struct type *array, *index;
};

#ifdef __cplusplus
extern "C"
#endif
void __ubsan_handle_out_of_bounds(void *data, void *index) {
    const struct access *at = (const struct access *)data;
    fprintf(stderr, "%s:%u: runtime error: index %d out of bounds for type %s\n",
            at->file, (unsigned)at->line, (int)(intptr_t)index, at->array->name);
    fflush(stderr);
    _Exit(1);
}
