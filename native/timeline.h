/* The only way to change the screen or make a sound, so that the timeline misses nothing. */
#ifndef TIMELINE_H
#define TIMELINE_H

#include "sounds.h"
#include "step.h"

/* The step must have a timeline. */
void timeline_add(Match *m, scorch_event_kind kind, ptrdiff_t offset, uint8_t value);

/* `cell` is a byte of m->screen. */
static inline void screen_put(Match *m, uint8_t *cell, int value) {
    if (step_timeline(m) && *cell != (uint8_t)value)
        timeline_add(m, SCORCH_EVENT_SCREEN, cell - (uint8_t *)&m->screen, (uint8_t)value);
    *cell = (uint8_t)value;
}

void screen_hide_sprites(Match *m);
void screen_go_dark(Match *m);
void screen_show_battle(Match *m);

static inline void sound_effect(Match *m, Effect effect) {
    if (step_timeline(m))
        timeline_add(m, SCORCH_EVENT_EFFECT, 0, (uint8_t)effect);
}

static inline void sound_tune(Match *m, Tune tune) {
    if (step_timeline(m))
        timeline_add(m, SCORCH_EVENT_TUNE, 0, (uint8_t)tune);
}

#endif
