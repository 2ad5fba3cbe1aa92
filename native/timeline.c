#include "timeline.h"

#include "clock.h"

void timeline_add(Match *m, scorch_event_kind kind, ptrdiff_t offset, uint8_t value) {
    scorch_timeline *timeline = step_timeline(m);
    if (timeline->count < timeline->capacity)
        timeline->events[timeline->count] =
            (scorch_event){scorch_frame(m), (uint16_t)offset, value, (uint8_t)kind};
    timeline->count++;
}

/* `PMoutofScreen` */
void screen_hide_sprites(Match *m) {
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++)
        screen_put(m, &m->screen.tint_x[seat], 0);
    screen_put(m, &m->screen.panel_end, 0);
}

/* `MakeDarkScreen` */
void screen_go_dark(Match *m) {
    screen_hide_sprites(m);
    screen_put(m, &m->screen.lit, 0);
    clock_wait_frames(m, 1);
}

/* `SetMainScreen` */
void screen_show_battle(Match *m) {
    screen_put(m, &m->screen.lit, 1);
    screen_put(m, &m->screen.border, m->walls << 6);
    clock_wait_frames(m, 1);
}
