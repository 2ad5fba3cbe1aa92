/* The only way to change the screen or make a sound, so that the timeline misses nothing. */
#ifndef ENGINE_TIMELINE_H
#define ENGINE_TIMELINE_H

#include "engine/field.h"
#include "engine/sounds.h"

/* The call must have a timeline. */
void timeline_add(Field *f, scorch_event_kind kind, ptrdiff_t offset, uint8_t value);

/* `cell` is a byte of f->screen. */
static inline void screen_put(Field *f, uint8_t *cell, int value) {
    if (f->call.timeline && *cell != (uint8_t)value)
        timeline_add(f, SCORCH_EVENT_SCREEN, cell - (uint8_t *)&f->screen, (uint8_t)value);
    *cell = (uint8_t)value;
}

void screen_hide_sprites(Field *f);
void screen_go_dark(Field *f);
void screen_show_battle(Field *f);

static inline void sound_effect(Field *f, Effect effect) {
    if (f->call.timeline)
        timeline_add(f, SCORCH_EVENT_EFFECT, 0, (uint8_t)effect);
}

static inline void sound_tune(Field *f, Tune tune) {
    if (f->call.timeline)
        timeline_add(f, SCORCH_EVENT_TUNE, 0, (uint8_t)tune);
}

#endif
