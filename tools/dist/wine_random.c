/* Stands in for Windows's bcryptprimitives.dll under wine 8. It is no part of the download. */

#include <stddef.h>

unsigned char SystemFunction036(void *data, unsigned long size); /* RtlGenRandom */

__declspec(dllexport) int ProcessPrng(void *data, size_t size) {
    return SystemFunction036(data, (unsigned long)size);
}
