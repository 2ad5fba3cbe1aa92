/* Weapons that are one blast or several. */
#include "engine/blast.h"
#include "engine/cast.h"
#include "engine/flight.h"
#include "engine/playfield.h"
#include "engine/random.h"
#include "engine/soil.h"
#include "engine/weapons/weapons.h"

static void small_blast(Field *f, Point at, int radius) {
    sound_effect(f, EFFECT_BLAST);
    blast(f, at, radius);
}

/* A figure of the original's, for a weapon that has been given another size. */
static int in_proportion(int figure, Weapon weapon, int size) {
    return figure * size / scorch_weapon_sizes(weapon).usual;
}

/* `deathshead` */
void deaths_head_explode(Field *f, Point at, int radius) {
    int spread = in_proportion(34, DEATHS_HEAD, radius);
    missile_explode(f, at, radius);
    missile_explode(f, point_at(at.x - spread, at.y), radius);
    missile_explode(f, point_at(at.x + spread, at.y), radius);
    for (int y = at.y - spread; y <= at.y + spread; y += 2 * spread)
        if (y >= 0 && y < SCORCH_HEIGHT)
            missile_explode(f, point_at(at.x, y), radius);
}

/* `leapfrog`. A hop starts where the shell's last step ended, even if that was a miss. */
void leapfrog_explode(Field *f, Point at, int radius) {
    enum { HOPS = 2, HOP_RADIUS = 14 };
    small_blast(f, at, radius);
    for (int hop = 0; hop < HOPS; hop++) {
        soil_settle(f);
        f->shell.force /= 2;
        f->shell.y -= to_fixed(RELAUNCH_LIFT);
        sound_effect(f, EFFECT_HOP);
        Point impact = flight_run(f, f->shell.angle);
        if (f->shell.hit != HIT_NOTHING) {
            soil_clear_range(f);
            small_blast(f, impact, in_proportion(HOP_RADIUS, LEAPFROG, radius));
        }
    }
}

static void throw_bomblet(Field *f, Point from, int radius) {
    f->shell.force = 256 + random_byte(f);
    uint8_t angle = random_between(f, 70, 110);
    shell_place(f, from);
    sound_effect(f, EFFECT_HOP);
    Point end = flight_run_bomblet(f, angle);
    if (!column_on_screen(end.x))
        end.x = end.x < 0 ? 0 : SCORCH_WIDTH;
    /* The trail has to fall too, wherever it ends. */
    soil_widen_range(f, end.x, 0);
    if (f->shell.hit != HIT_NOTHING)
        small_blast(f, end, radius);
}

/* `funkybomb` */
void funky_bomb_explode(Field *f, Point at, int radius) {
    enum { BOMBLETS = 5, BOMBLET_RADIUS = 11 };
    Point source = shell_position(f);
    source.y -= RELAUNCH_LIFT;
    small_blast(f, at, radius);
    soil_settle(f);
    cast_of(f)->erase(f);
    f->shell.wall_touches = 0;
    for (int bomblet = 0; bomblet < BOMBLETS; bomblet++)
        throw_bomblet(f, source, in_proportion(BOMBLET_RADIUS, FUNKY_BOMB, radius));
    if (f->shell.wall_touches)
        soil_range_everywhere(f);
}
