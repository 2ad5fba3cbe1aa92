/* How each of the eight levels takes its turn. */
#include <stdlib.h>

#include "classic/ai/ai.h"
#include "classic/defence.h"
#include "classic/status.h"
#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "engine/heading.h"
#include "engine/random.h"

/* `ChooseBestOffensive`: the highest-numbered weapon in stock, up to `best`. */
static void choose_weapon(Tank *tank, int best) {
    while (best > BABY_MISSILE && tank->stock[best] == 0)
        best--;
    tank->weapon = (uint8_t)best;
}

/* `UseBatteryOrFlag` */
static void recharge_or_give_up(Game *g, Tank *tank) {
    defence_use_battery_if_low(g, tank);
    if (tank->energy >= 5)
        return;
    tank_erase(g, tank);
    tank->defence = WHITE_FLAG;
    sound_effect(&g->field, EFFECT_WHITE_FLAG);
    tank_draw(g, tank);
}

/* `TosserDefensives` */
static void defend(Game *g, Tank *tank) {
    defence_raise_best(g, tank);
    status_show_figures(g, tank);
}

static void moron(Game *g, Tank *tank) {
    g->aim_angle = random_between(&g->field, 0, ANGLE_LEFT);
    ai_random_force(g, 180, 800);
    choose_weapon(tank, GIFT);
}

/* Each shot is flatter and weaker than the last, until it has to start over. */
static void shooter(Game *g, Tank *tank) {
    enum { STEP = 5, FLATTEST_RIGHT = 10, FLATTEST_LEFT = 169 };
    int angle = tank->last_angle + (tank->last_angle < ANGLE_UP ? -STEP : STEP);
    if (angle >= FLATTEST_RIGHT && angle <= FLATTEST_LEFT) {
        tank->force = tank->last_force - STEP;
        tank_limit_force(tank);
    } else {
        angle = (tank->x < SCORCH_WIDTH / 2 ? 54 : 96) + (random_byte(&g->field) & 31);
        ai_random_force(g, 200, 800);
    }
    g->aim_angle = tank->last_angle = (uint8_t)angle;
    tank->last_force = tank->force;
    choose_weapon(tank, DIRT_CHARGE);
}

/* `Poolshark.firstShoot`: an angle by the distance to the nearest tank, and any force. */
static void lob(Game *g, Tank *tank) {
    Target target = ai_nearest_target(g);
    int band = target.distance / 8 % 8;
    int angle = target.rightwards ? 25 + 8 * band : 147 - 8 * band;
    g->aim_angle = (uint8_t)(angle + (random_byte(&g->field) & 7));
    ai_random_force(g, 300, 700);
    choose_weapon(tank, DIRT_CHARGE);
}

static void poolshark(Game *g, Tank *tank) {
    recharge_or_give_up(g, tank);
    if (random_below(&g->field, 3) == 0)
        defend(g, tank);
    lob(g, tank);
}

static void tosser(Game *g, Tank *tank) {
    recharge_or_give_up(g, tank);
    defend(g, tank);
    lob(g, tank);
}

/* `GetDistance`: nothing big within 24 pixels of itself, unless it is its own target. */
static void choose_safe_weapon(Game *g, Tank *tank, Aim aim, int best) {
    int distance = abs(ai_coarse_column(aim.impact_x) - ai_coarse_column(tank->x));
    choose_weapon(tank, distance < 24 / 4 && aim.target != g->mover ? BABY_MISSILE : best);
}

static void blur_force(Game *g, int error) {
    int force = g->field.shell.force;
    ai_random_force(g, force >= error ? force - error : 1, force + error);
}

static void chooser(Game *g, Tank *tank) {
    recharge_or_give_up(g, tank);
    defend(g, tank);
    choose_safe_weapon(g, tank, ai_aim(g, ai_weakest_target(g, 0)), DIRT_CHARGE);
    blur_force(g, 100);
}

static void spoiler(Game *g, Tank *tank) {
    recharge_or_give_up(g, tank);
    defend(g, tank);
    choose_safe_weapon(g, tank, ai_aim_at_anyone(g, ai_weakest_target(g, 0)), DIRT_CHARGE);
    blur_force(g, 50);
}

static void cyborg(Game *g, Tank *tank) {
    enum { HUMANS_FIRST = 100 };
    if (tank->energy < 60 && tank->stock[BATTERY] >= 2)
        defence_use_battery(g, tank);
    recharge_or_give_up(g, tank);
    defend(g, tank);
    choose_safe_weapon(g, tank, ai_aim_at_anyone(g, ai_weakest_target(g, HUMANS_FIRST)), NUKE);
    tank->force = g->field.shell.force;
}

/* `ArtificialIntelligence` */
void ai_plan_shot(Game *g) {
    static void (*const plans[])(Game *, Tank *) = {
        [SCORCH_MORON] = moron,   [SCORCH_SHOOTER] = shooter, [SCORCH_POOLSHARK] = poolshark,
        [SCORCH_TOSSER] = tosser, [SCORCH_CHOOSER] = chooser, [SCORCH_SPOILER] = spoiler,
        [SCORCH_CYBORG] = cyborg,
    };
    int level = level_of(g, mover(g));
    if (level == SCORCH_UNKNOWN)
        level = random_between(&g->field, SCORCH_POOLSHARK, SCORCH_CYBORG);
    plans[level](g, mover(g));
}
