#pragma once
#include <stdlib.h>
#define KNOB(name, usual)                                                                          \
    __extension__({                                                                                \
        static int v = -12345;                                                                     \
        if (v == -12345)                                                                           \
            v = getenv(#name) ? atoi(getenv(#name)) : -12344;                                      \
        v == -12344 ? (usual) : v;                                                                 \
    })
