/* Weapons that are one blast or several. */
#include "blast.h"
#include "flight.h"
#include "random.h"
#include "soil.h"
#include "tank_picture.h"
#include "weapons/weapons.h"

static void small_blast(Match *m, Point at, int radius) {
    sound_effect(m, EFFECT_BLAST);
    blast(m, at, radius);
}

/* `babymissile`, `missile`, `babynuke`, `nuke` */
void missile_explode(Match *m, Point at, int radius) {
    enum { NUCLEAR_RADIUS = 25 };
    sound_effect(m, radius >= NUCLEAR_RADIUS ? EFFECT_NUKE : EFFECT_BLAST);
    blast(m, at, radius);
}

/* `deathshead` */
void deaths_head_explode(Match *m, Point at, int radius) {
    enum { SPREAD = 34 };
    missile_explode(m, at, radius);
    missile_explode(m, point_at(at.x - SPREAD, at.y), radius);
    missile_explode(m, point_at(at.x + SPREAD, at.y), radius);
    for (int y = at.y - SPREAD; y <= at.y + SPREAD; y += 2 * SPREAD)
        if (y >= 0 && y < SCORCH_HEIGHT)
            missile_explode(m, point_at(at.x, y), radius);
}

/* `leapfrog`. A hop starts where the shell's last step ended, even if that was a miss. */
void leapfrog_explode(Match *m, Point at, int radius) {
    enum { HOPS = 2, HOP_RADIUS = 14 };
    small_blast(m, at, radius);
    for (int hop = 0; hop < HOPS; hop++) {
        soil_settle(m);
        m->shell.force /= 2;
        m->shell.y -= to_fixed(RELAUNCH_LIFT);
        sound_effect(m, EFFECT_HOP);
        Point impact = flight_run(m, m->shell.angle);
        if (m->shell.hit != HIT_NOTHING) {
            soil_clear_range(m);
            small_blast(m, impact, HOP_RADIUS);
        }
    }
}

static void throw_bomblet(Match *m, Point from) {
    enum { BOMBLET_RADIUS = 11 };
    m->shell.force = 256 + random_byte(m);
    uint8_t angle = random_between(m, 70, 110);
    shell_place(m, from);
    sound_effect(m, EFFECT_HOP);
    Point end = flight_run_bomblet(m, angle);
    if (!column_on_screen(end.x))
        end.x = end.x < 0 ? 0 : SCORCH_WIDTH;
    /* The trail has to fall too, wherever it ends. */
    soil_widen_range(m, end.x, 0);
    if (m->shell.hit != HIT_NOTHING)
        small_blast(m, end, BOMBLET_RADIUS);
}

/* `funkybomb` */
void funky_bomb_explode(Match *m, Point at, int radius) {
    enum { BOMBLETS = 5 };
    Point source = shell_position(m);
    source.y -= RELAUNCH_LIFT;
    small_blast(m, at, radius);
    soil_settle(m);
    tanks_erase(m);
    m->shell.wall_touches = 0;
    for (int bomblet = 0; bomblet < BOMBLETS; bomblet++)
        throw_bomblet(m, source);
    if (m->shell.wall_touches)
        soil_range_everywhere(m);
}
