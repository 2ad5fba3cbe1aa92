#include "engine/field.h"

#include <string.h>

bool art_is_valid(const scorch_art *art) {
    for (int line = 0; line < SCORCH_LINES; line++)
        if (!within(art->lines[line].length, 1, SCORCH_MAX_LINE_LENGTH))
            return false;
    return true;
}

void field_start(Field *f, uint64_t seed, const scorch_art *art) {
    f->art = *art;
    f->random_state = seed;
    for (int dot = 0; dot < COUNT_OF(f->dots); dot++)
        f->dots[dot].covered = 0xff;
}

void field_begin_call(Field *f, scorch_call call, void *undo, size_t size) {
    if (call.timeline) {
        call.timeline->count = 0;
        memcpy(undo, f, size);
    }
    f->call = call;
}

scorch_status field_end_call(Field *f, const void *undo, size_t size) {
    const scorch_timeline *timeline = f->call.timeline;
    if (timeline && timeline->count > timeline->capacity) {
        memcpy(f, undo, size);
        return SCORCH_TIMELINE_FULL;
    }
    memset(&f->call, 0, sizeof f->call);
    return SCORCH_OK;
}
