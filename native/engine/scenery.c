/* The modes' calls that set the scene: the hills, the status lines and the clock. */
#include <string.h>

#include "engine/scorch_engine.h"
#include "engine/terrain.h"
#include "engine/text.h"

static void begin(Field *f, Field *undo, scorch_timeline *timeline) {
    field_begin_call(f, (scorch_call){.timeline = timeline}, undo, sizeof *undo);
}

scorch_status scorch_field_start(scorch_field *field, uint64_t seed, const scorch_art *art) {
    if (!art_is_valid(art))
        return SCORCH_REFUSED;
    memset(field, 0, sizeof *field);
    field_start(field, seed, art);
    memset(field->screen.playfield, 0xff, sizeof field->screen.playfield);
    memset(field->ground, SCORCH_HEIGHT, sizeof field->ground);
    field->screen.lit = 1;
    return SCORCH_OK;
}

static void redraw(Field *f) {
    text_forget_captions(f);
    screen_put(f, &f->screen.lit, 0);
    playfield_clear(f);
    screen_put(f, &f->screen.lit, 1);
    terrain_draw(f);
}

scorch_status scorch_field_lay_out(scorch_field *field, const uint8_t *heights,
                                   scorch_timeline *timeline) {
    for (int x = 0; x < SCORCH_WIDTH; x++)
        if (heights[x] > SCORCH_HEIGHT)
            return SCORCH_REFUSED;
    Field undo;
    begin(field, &undo, timeline);
    memmove(field->ground, heights, SCORCH_WIDTH);
    redraw(field);
    return field_end_call(field, &undo, sizeof undo);
}

scorch_status scorch_field_generate(scorch_field *field, int roughness, const int *ledges,
                                    int ledge_count, scorch_timeline *timeline) {
    bool marked[SCORCH_WIDTH] = {false};
    if (!within(roughness, 0, SCORCH_ROUGHNESSES - 1))
        return SCORCH_REFUSED;
    for (int n = 0; n < ledge_count; n++) {
        if (!column_on_screen(ledges[n]))
            return SCORCH_REFUSED;
        marked[ledges[n]] = true;
    }
    Field undo;
    begin(field, &undo, timeline);
    terrain_generate(field, roughness, marked);
    redraw(field);
    return field_end_call(field, &undo, sizeof undo);
}

scorch_status scorch_field_show(scorch_field *field, const scorch_surround *surround,
                                scorch_timeline *timeline) {
    Field undo;
    begin(field, &undo, timeline);
    for (int at = 0; at < SCORCH_STATUS_BYTES; at++)
        screen_put(field, &field->screen.status[at], surround->status[at]);
    screen_put(field, &field->screen.status_paper, surround->status_paper);
    screen_put(field, &field->screen.status_ink, surround->status_ink);
    screen_put(field, &field->screen.border, surround->border);
    return field_end_call(field, &undo, sizeof undo);
}

scorch_status scorch_field_wait(scorch_field *field, int frames) {
    if (!within(frames, 0, SCORCH_MAX_WAIT))
        return SCORCH_REFUSED;
    clock_skip_frames(field, frames);
    return SCORCH_OK;
}
