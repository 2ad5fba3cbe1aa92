/* What every part of the engine shares: short names, and the beginning and end of a call. */
#ifndef ENGINE_FIELD_H
#define ENGINE_FIELD_H

#include <stddef.h>

#include "engine/state.h"

typedef scorch_field Field;
typedef scorch_point Point;

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline Point point_at(int x, int y) {
    return (Point){(int16_t)x, (int16_t)y};
}

static inline bool within(int value, int least, int most) {
    return value >= least && value <= most;
}

bool art_is_valid(const scorch_art *art);

/* `f` must be all zero. */
void field_start(Field *f, uint64_t seed, const scorch_art *art);

/* A call works in place. Only a full timeline can make it fail, so only then is `undo` used, to
 * keep the `size` bytes of state that begin with the field. */
void field_begin_call(Field *f, scorch_call call, void *undo, size_t size);
scorch_status field_end_call(Field *f, const void *undo, size_t size);

#endif
