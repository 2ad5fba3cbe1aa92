#include "aftermath.h"

#include "billboard.h"
#include "economy.h"
#include "fall.h"
#include "random.h"
#include "soil.h"
#include "tank.h"
#include "tank_picture.h"
#include "text.h"
#include "weapons/weapons.h"

void aftermath_rearm(Match *m) {
    if (!m->weapon_left)
        mover(m)->weapon = BABY_MISSILE;
}

/* `AfterExplode` */
static void let_everything_fall(Match *m) {
    sound_effect(m, EFFECT_SILENCE);
    soil_settle(m);
    for (int seat = player_count(m) - 1; seat >= 0; seat--)
        if (m->tanks[seat].standing)
            tank_fall(m, &m->tanks[seat]);
}

void aftermath_settle(Match *m) {
    let_everything_fall(m);
    aftermath_rearm(m);
}

/* `weaponsOfDeath` */
static int random_death_effect(Match *m) {
    static const uint8_t effects[] = {
        MISSILE,         BABY_NUKE,  NUKE,        DEATHS_HEAD,  HOT_NAPALM, RIOT_BOMB,
        HEAVY_RIOT_BOMB, PROPAGANDA, DIGGER,      HEAVY_DIGGER, SANDHOG,    HEAVY_SANDHOG,
        DIRT_CLOD,       DIRT_BALL,  TON_OF_DIRT, PLASMA};
    return effects[random_masked_below(m, 31, COUNT_OF(effects))];
}

/* `PlayerXdeath` */
static void die(Match *m, Tank *tank) {
    tank->unmourned = false;
    m->last_dead = (uint8_t)seat_of(m, tank);
    m->shots_since_death = 0;
    sound_effect(m, EFFECT_DEATH);
    if (m->after_gift) {
        m->spoken_line = LINE_AFTER_GIFT;
    } else {
        economy_award_points(m, m->last_dead);
        m->spoken_line = TAUNTS + random_below(m, LAST_WORDS);
    }
    m->deaths++;

    text_show_speech(m, tank, SOIL);
    tank_flash(m, tank);
    text_show_speech(m, tank, SKY);
    soil_clear_range(m);
    weapon_detonate(m, random_death_effect(m), point_at(tank_centre_x(tank), tank->y - 4));
    /* Every Shooter starts its search again. */
    for (int seat = 0; seat < player_count(m); seat++)
        m->tanks[seat].last_force = m->tanks[seat].last_angle = 0;
    aftermath_settle(m);
}

/* `NextPlayerShoots`: returns the next tank to die, if there is one. */
static Tank *count_casualties(Match *m) {
    Tank *next = NULL;
    for (Tank *tank = m->tanks; tank < m->tanks + player_count(m); tank++) {
        tank->standing = tank->energy > 0;
        tank_update_max_force(tank);
        if (tank->unmourned && !tank->standing)
            next = tank;
    }
    sound_effect(m, EFFECT_NEXT_PLAYER);
    return next;
}

void aftermath_play_deaths(Match *m) {
    for (Tank *tank; (tank = count_casualties(m));)
        die(m, tank);
}

/* A seppuku that falls due as a round ends is played at the start of the next, when the mover is
 * one past the last seat. With six players, the original then finds that tank's fields in the
 * tables next to them: it is far off the screen, and its defence and weapon are player 1's Auto
 * Defense and defence. */
static void seppuku_of_the_seventh_tank(Match *m) {
    Tank *first = &m->tanks[0];
    Point nowhere = point_at(first->y << 8 | first->x >> 8, 0);
    m->mover = 0;
    first->auto_defence = false;
    weapon_detonate(m, MISSILE, nowhere);
    let_everything_fall(m);
    if (!m->weapon_left)
        first->defence = NO_DEFENCE;
}

/* `Seppuku`: the last mover blows up, shield and all. The last shot's soil range is kept. */
void aftermath_seppuku(Match *m) {
    m->shots_since_death = 0;
    sound_effect(m, EFFECT_SEPPUKU);
    billboard_flash_seppuku(m);
    if (m->mover == SCORCH_MAX_PLAYERS) {
        seppuku_of_the_seventh_tank(m);
        return;
    }
    Tank *tank = mover(m);
    tank_set_defence(tank, NO_DEFENCE);
    weapon_detonate(m, MISSILE, point_at(tank->x, tank->y));
    aftermath_settle(m);
}
