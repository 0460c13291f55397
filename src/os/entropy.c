#include "os/entropy.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef HAVE_SYS_RANDOM_H
#include <sys/random.h> /* where macOS declares getentropy */
#endif

static uint64_t next_word(void *unused) {
    (void)unused;
    uint64_t word;
    if (getentropy(&word, sizeof word) == 0)
        return word;
    /* Old kernels and some sandboxes lack the system call. */
    FILE *device = fopen("/dev/urandom", "rb");
    if (!device || fread(&word, sizeof word, 1, device) != 1) {
        perror("solitaire: no source of random numbers");
        abort();
    }
    fclose(device);
    return word;
}

RandomSource entropy_source(void) {
    return (RandomSource){next_word, NULL};
}
