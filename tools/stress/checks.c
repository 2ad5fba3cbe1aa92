/* What must hold, whichever call has been made. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "stress.h"

void require(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: it is not true that %s\n", file, line, condition);
        abort();
    }
}

void check_timeline(const scorch_timeline *timeline, const scorch_field *before,
                    const scorch_field *after) {
    scorch_screen screen = before->screen;
    uint32_t frame = scorch_field_frame(before);
    for (uint32_t i = 0; i < timeline->count; i++) {
        scorch_event event = timeline->events[i];
        REQUIRE(event.frame >= frame && event.offset < sizeof screen);
        frame = event.frame;
        if (event.kind == SCORCH_EVENT_SCREEN)
            ((uint8_t *)&screen)[event.offset] = event.value;
    }
    REQUIRE(frame <= scorch_field_frame(after));
    REQUIRE(memcmp(&screen, &after->screen, sizeof screen) == 0);
}
