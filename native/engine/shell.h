/* The shell's fixed-point motion, and the walls that it meets. */
#ifndef ENGINE_SHELL_H
#define ENGINE_SHELL_H

#include "engine/field.h"

enum {
    HIT_NOTHING = 0,
    HIT_GROUND = UINT16_MAX,
    RELAUNCH_LIFT = 5, /* so that a shell that flies on clears the tank it hit */
};

/* NOBODY comes out as HIT_NOTHING. */
static inline uint16_t hit_on(int actor) {
    return (uint16_t)(actor + 1);
}

static inline int16_t whole_part(uint32_t fixed) {
    return (int16_t)(fixed >> 16);
}

static inline uint32_t to_fixed(int whole) {
    return (uint32_t)whole << 16;
}

static inline bool is_negative(uint32_t fixed) {
    return fixed >> 31;
}

/* Positions keep eight bits of fraction, so the lowest eight of a velocity never move them. */
static inline uint32_t stride(uint32_t velocity) {
    return velocity & ~0xffu;
}

static inline Point shell_position(const Field *f) {
    return point_at(whole_part(f->shell.x), whole_part(f->shell.y));
}

void shell_place(Field *f, Point at);

/* Leaves the fractions of the last flight in place. */
void shell_move_to(Field *f, Point at);

/* Sets the velocity. This doubles the shell's force, which the end of the flight halves. */
void shell_launch(Field *f, uint8_t angle);

static inline void shell_step_vertically(Field *f) {
    f->shell.y -= stride(f->shell.vy);
}

static inline void shell_apply_gravity(Field *f) {
    f->shell.vy -= (uint32_t)f->conditions.gravity << 8;
}

static inline void shell_apply_wind(Field *f) {
    f->shell.vx += (uint32_t)f->conditions.wind;
}

void shell_meet_walls(Field *f);

void shell_wait(Field *f);

#endif
