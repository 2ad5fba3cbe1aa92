#include "engine/timeline.h"

#include "engine/clock.h"

void timeline_add(Field *f, scorch_event_kind kind, ptrdiff_t offset, uint8_t value) {
    scorch_timeline *timeline = f->call.timeline;
    if (timeline->count < timeline->capacity)
        timeline->events[timeline->count] =
            (scorch_event){scorch_field_frame(f), (uint16_t)offset, value, (uint8_t)kind};
    timeline->count++;
}

/* `PMoutofScreen` */
void screen_hide_sprites(Field *f) {
    for (int tint = 0; tint < SCORCH_TINTS; tint++)
        screen_put(f, &f->screen.tint_x[tint], 0);
    screen_put(f, &f->screen.panel_end, 0);
}

/* `MakeDarkScreen` */
void screen_go_dark(Field *f) {
    screen_hide_sprites(f);
    screen_put(f, &f->screen.lit, 0);
    clock_wait_frames(f, 1);
}

/* `SetMainScreen` */
void screen_show_battle(Field *f) {
    screen_put(f, &f->screen.lit, 1);
    screen_put(f, &f->screen.border, f->conditions.walls << 6);
    clock_wait_frames(f, 1);
}
