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
    if (getentropy(&word, sizeof word) != 0) {
        perror("solitaire: getentropy");
        abort();
    }
    return word;
}

RandomSource entropy_source(void) {
    return (RandomSource){next_word, NULL};
}
