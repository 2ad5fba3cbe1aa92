/* The shell's fixed-point motion, and the walls that it meets. */
#ifndef SHELL_H
#define SHELL_H

#include "step.h"

enum { HIT_NOTHING = 0, HIT_GROUND = 255 };

/* The columns of the options screen. */
typedef enum { WALLS_NONE, WALLS_WRAP, WALLS_BUMP, WALLS_BOXY, WALLS_RANDOM } Walls;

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

static inline Point shell_position(const Match *m) {
    return point_at(whole_part(m->shell.x), whole_part(m->shell.y));
}

void shell_place(Match *m, Point at);

/* Leaves the fractions of the last flight in place. */
void shell_move_to(Match *m, Point at);

/* Sets the velocity. This doubles the shell's force, which the end of the flight halves. */
void shell_launch(Match *m, uint8_t angle);

static inline void shell_step_vertically(Match *m) {
    m->shell.y -= stride(m->shell.vy);
}

static inline void shell_apply_gravity(Match *m) {
    static const uint8_t pull[SCORCH_CHOICES] = {10, 20, 25, 30, 40};
    m->shell.vy -= (uint32_t)pull[m->setup.options.gravity] << 8;
}

static inline void shell_apply_wind(Match *m) {
    m->shell.vx += (uint32_t)m->wind;
}

void shell_meet_walls(Match *m);

/* The delay that the Missiles option sets. */
void shell_wait(Match *m);

#endif
