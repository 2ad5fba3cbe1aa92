/* A mode's shot, from its arguments to its outcome. */
#include <stdlib.h>
#include <string.h>

#include "engine/boxes.h"
#include "engine/flight.h"
#include "engine/heading.h"
#include "engine/playfield.h"
#include "engine/soil.h"
#include "engine/weapons/weapons.h"

static bool conditions_are_valid(const scorch_conditions *conditions) {
    return abs(conditions->wind) <= SCORCH_MAX_WIND &&
           within(conditions->gravity, SCORCH_MIN_GRAVITY, SCORCH_MAX_GRAVITY) &&
           conditions->walls <= SCORCH_WALLS_BOXY && conditions->delay > 0;
}

static bool shot_is_valid(const scorch_shot *shot) {
    return column_on_screen(shot->origin.x) && within(shot->origin.y, 0, BOTTOM_ROW) &&
           abs(shot->angle) <= SCORCH_MAX_ANGLE && shot->force <= SCORCH_MAX_FORCE &&
           shot->weapon < WEAPON_KINDS && shot->weapon != GIFT &&
           weapon_can_have_size(shot->weapon, shot->size) && shot->delivery <= SCORCH_TRACED &&
           conditions_are_valid(&shot->conditions);
}

/* In the classic game a shot picks up what the last one left behind. Here nothing is left. */
static void load(Field *f, const scorch_shot *shot) {
    uint8_t angle = (uint8_t)abs(shot->angle);
    f->conditions = shot->conditions;
    f->load = (scorch_load){shot->force, shot->size, shot->weapon, angle, shot->angle < 0};
    f->muzzle = shot->origin;
    f->flight_mode = shot->delivery == SCORCH_TRACED ? FLIGHT_TRIAL : FLIGHT_REAL;
    f->shell = (scorch_shell){.force = shot->force, .angle = angle, .leftwards = angle > ANGLE_UP};
    shell_place(f, shot->origin);
    playfield_forget_dots(f);
}

static scorch_ending ending_of(const Field *f) {
    Point at = shell_position(f);
    bool beam_left = f->shell.weightless && (at.y < 0 || !column_on_screen(at.x));
    if (f->shell.hit == HIT_NOTHING || beam_left)
        return SCORCH_ENDING_LOST;
    return f->shell.hit == HIT_GROUND ? SCORCH_ENDING_GROUND : SCORCH_ENDING_BOX;
}

/* Returns whether the weapon is to go off at the impact. */
static bool deliver(Field *f, const scorch_shot *shot, scorch_outcome *outcome) {
    *outcome = (scorch_outcome){
        .touches = outcome->touches, .ending = SCORCH_ENDING_NO_FLIGHT, .impact = shot->origin};
    load(f, shot);
    if (shot->delivery == SCORCH_SET_OFF || shot->weapon == STOMP)
        return true;
    outcome->impact = flight_shoot(f);
    if (outcome->ending != SCORCH_ENDING_SPLIT)
        outcome->ending = (uint8_t)ending_of(f);
    if (outcome->ending == SCORCH_ENDING_BOX)
        outcome->box = f->shell.hit - 1;
    /* The row above a column that is full to the top comes out as 255. */
    if (outcome->ending == SCORCH_ENDING_GROUND && outcome->impact.y > SCORCH_HEIGHT)
        outcome->impact.y = 0;
    return f->shell.hit != HIT_NOTHING;
}

static void go_off(Field *f, Point at) {
    soil_clear_range(f);
    weapon_detonate(f, f->load.weapon, f->load.size, at);
    sound_effect(f, EFFECT_SILENCE);
    soil_settle(f);
}

static void note_reshaped(const uint8_t *before, const uint8_t *after, scorch_outcome *outcome) {
    uint16_t start = 0, end = SCORCH_WIDTH;
    while (end > 0 && before[end - 1] == after[end - 1])
        end--;
    while (start < end && before[start] == after[start])
        start++;
    outcome->reshaped_start = start;
    outcome->reshaped_end = end;
}

scorch_status scorch_field_resolve(scorch_field *field, const scorch_shot *shot,
                                   const scorch_box *boxes, int box_count, scorch_outcome *outcome,
                                   scorch_timeline *timeline) {
    if (!shot_is_valid(shot) || !boxes_are_valid(boxes, box_count))
        return SCORCH_REFUSED;
    Boxes actors;
    Field spare;
    scorch_call call = boxes_cast(&actors, boxes, box_count, outcome);
    if (shot->delivery == SCORCH_TRACED) {
        spare = *field;
        spare.call = call;
        deliver(&spare, shot, outcome);
        if (timeline)
            timeline->count = 0;
        return SCORCH_OK;
    }
    uint8_t heights[SCORCH_WIDTH];
    memcpy(heights, field->ground, sizeof heights);
    call.timeline = timeline;
    field_begin_call(field, call, &spare, sizeof spare);
    if (deliver(field, shot, outcome))
        go_off(field, outcome->impact);
    note_reshaped(heights, field->ground, outcome);
    return field_end_call(field, &spare, sizeof spare);
}
