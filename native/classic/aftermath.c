#include "classic/aftermath.h"

#include "classic/billboard.h"
#include "classic/economy.h"
#include "classic/fall.h"
#include "classic/gun.h"
#include "classic/speech.h"
#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "engine/random.h"
#include "engine/soil.h"

void aftermath_rearm(Game *g) {
    if (!g->weapon_left)
        mover(g)->weapon = BABY_MISSILE;
}

/* `AfterExplode` */
static void let_everything_fall(Game *g) {
    sound_effect(&g->field, EFFECT_SILENCE);
    soil_settle(&g->field);
    for (int seat = player_count(g) - 1; seat >= 0; seat--)
        if (g->tanks[seat].standing)
            tank_fall(g, &g->tanks[seat]);
}

void aftermath_settle(Game *g) {
    let_everything_fall(g);
    aftermath_rearm(g);
}

/* `weaponsOfDeath` */
static int random_death_effect(Game *g) {
    static const uint8_t effects[] = {
        MISSILE,         BABY_NUKE,  NUKE,        DEATHS_HEAD,  HOT_NAPALM, RIOT_BOMB,
        HEAVY_RIOT_BOMB, PROPAGANDA, DIGGER,      HEAVY_DIGGER, SANDHOG,    HEAVY_SANDHOG,
        DIRT_CLOD,       DIRT_BALL,  TON_OF_DIRT, PLASMA};
    return effects[random_masked_below(&g->field, 31, COUNT_OF(effects))];
}

/* `PlayerXdeath` */
static void die(Game *g, Tank *tank) {
    tank->unmourned = false;
    g->last_dead = (uint8_t)seat_of(g, tank);
    g->shots_since_death = 0;
    sound_effect(&g->field, EFFECT_DEATH);
    if (g->after_gift) {
        g->field.spoken_line = LINE_AFTER_GIFT;
    } else {
        economy_award_points(g, g->last_dead);
        g->field.spoken_line = TAUNTS + random_below(&g->field, LAST_WORDS);
    }
    g->deaths++;

    speech_show_line(g, tank, SOIL);
    tank_flash(g, tank);
    speech_show_line(g, tank, SKY);
    soil_clear_range(&g->field);
    gun_detonate(g, random_death_effect(g), point_at(tank_centre_x(tank), tank->y - 4));
    /* Every Shooter starts its search again. */
    for (int seat = 0; seat < player_count(g); seat++)
        g->tanks[seat].last_force = g->tanks[seat].last_angle = 0;
    aftermath_settle(g);
}

/* `NextPlayerShoots`: returns the next tank to die, if there is one. */
static Tank *count_casualties(Game *g) {
    Tank *next = NULL;
    for (Tank *tank = g->tanks; tank < g->tanks + player_count(g); tank++) {
        tank->standing = tank->energy > 0;
        tank_update_max_force(tank);
        if (tank->unmourned && !tank->standing)
            next = tank;
    }
    sound_effect(&g->field, EFFECT_NEXT_PLAYER);
    return next;
}

void aftermath_play_deaths(Game *g) {
    for (Tank *tank; (tank = count_casualties(g));)
        die(g, tank);
}

/* A seppuku that falls due as a round ends is played at the start of the next, when the mover is
 * one past the last seat. With six players, the original then finds that tank's fields in the
 * tables next to them: it is far off the screen, and its defence and weapon are player 1's Auto
 * Defense and defence. */
static void seppuku_of_the_seventh_tank(Game *g) {
    Tank *first = &g->tanks[0];
    Point nowhere = point_at(first->y << 8 | first->x >> 8, 0);
    g->mover = 0;
    first->auto_defence = false;
    gun_detonate(g, MISSILE, nowhere);
    let_everything_fall(g);
    if (!g->weapon_left)
        first->defence = NO_DEFENCE;
}

/* `Seppuku`: the last mover blows up, shield and all. The last shot's soil range is kept. */
void aftermath_seppuku(Game *g) {
    g->shots_since_death = 0;
    sound_effect(&g->field, EFFECT_SEPPUKU);
    billboard_flash_seppuku(g);
    if (g->mover == SCORCH_MAX_PLAYERS) {
        seppuku_of_the_seventh_tank(g);
        return;
    }
    Tank *tank = mover(g);
    tank_set_defence(g, tank, NO_DEFENCE);
    gun_detonate(g, MISSILE, point_at(tank->x, tank->y));
    aftermath_settle(g);
}
