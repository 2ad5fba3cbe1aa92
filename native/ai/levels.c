/* How each of the eight levels takes its turn. */
#include <stdlib.h>

#include "ai/ai.h"
#include "defence.h"
#include "heading.h"
#include "random.h"
#include "status.h"
#include "tank.h"
#include "tank_picture.h"

/* `ChooseBestOffensive`: the highest-numbered weapon in stock, up to `best`. */
static void choose_weapon(Tank *tank, int best) {
    while (best > BABY_MISSILE && tank->stock[best] == 0)
        best--;
    tank->weapon = (uint8_t)best;
}

/* `UseBatteryOrFlag` */
static void recharge_or_give_up(Match *m, Tank *tank) {
    defence_use_battery_if_low(m, tank);
    if (tank->energy >= 5)
        return;
    tank_erase(m, tank);
    tank->defence = WHITE_FLAG;
    sound_effect(m, EFFECT_WHITE_FLAG);
    tank_draw(m, tank);
}

/* `TosserDefensives` */
static void defend(Match *m, Tank *tank) {
    defence_raise_best(m, tank);
    status_show_figures(m, tank);
}

static void moron(Match *m, Tank *tank) {
    m->aim_angle = random_between(m, 0, ANGLE_LEFT);
    ai_random_force(m, 180, 800);
    choose_weapon(tank, GIFT);
}

/* Each shot is flatter and weaker than the last, until it has to start over. */
static void shooter(Match *m, Tank *tank) {
    enum { STEP = 5, FLATTEST_RIGHT = 10, FLATTEST_LEFT = 169 };
    int angle = tank->last_angle + (tank->last_angle < ANGLE_UP ? -STEP : STEP);
    if (angle >= FLATTEST_RIGHT && angle <= FLATTEST_LEFT) {
        tank->force = tank->last_force - STEP;
        tank_limit_force(tank);
    } else {
        angle = (tank->x < SCORCH_WIDTH / 2 ? 54 : 96) + (random_byte(m) & 31);
        ai_random_force(m, 200, 800);
    }
    m->aim_angle = tank->last_angle = (uint8_t)angle;
    tank->last_force = tank->force;
    choose_weapon(tank, DIRT_CHARGE);
}

/* `Poolshark.firstShoot`: an angle by the distance to the nearest tank, and any force. */
static void lob(Match *m, Tank *tank) {
    Target target = ai_nearest_target(m);
    int band = target.distance / 8 % 8;
    int angle = target.rightwards ? 25 + 8 * band : 147 - 8 * band;
    m->aim_angle = (uint8_t)(angle + (random_byte(m) & 7));
    ai_random_force(m, 300, 700);
    choose_weapon(tank, DIRT_CHARGE);
}

static void poolshark(Match *m, Tank *tank) {
    recharge_or_give_up(m, tank);
    if (random_below(m, 3) == 0)
        defend(m, tank);
    lob(m, tank);
}

static void tosser(Match *m, Tank *tank) {
    recharge_or_give_up(m, tank);
    defend(m, tank);
    lob(m, tank);
}

/* `GetDistance`: nothing big within 24 pixels of itself, unless it is its own target. */
static void choose_safe_weapon(Match *m, Tank *tank, Aim aim, int best) {
    int distance = abs(ai_coarse_column(aim.impact_x) - ai_coarse_column(tank->x));
    choose_weapon(tank, distance < 24 / 4 && aim.target != m->mover ? BABY_MISSILE : best);
}

static void blur_force(Match *m, int error) {
    int force = m->shell.force;
    ai_random_force(m, force >= error ? force - error : 1, force + error);
}

static void chooser(Match *m, Tank *tank) {
    recharge_or_give_up(m, tank);
    defend(m, tank);
    choose_safe_weapon(m, tank, ai_aim(m, ai_weakest_target(m, 0)), DIRT_CHARGE);
    blur_force(m, 100);
}

static void spoiler(Match *m, Tank *tank) {
    recharge_or_give_up(m, tank);
    defend(m, tank);
    choose_safe_weapon(m, tank, ai_aim_at_anyone(m, ai_weakest_target(m, 0)), DIRT_CHARGE);
    blur_force(m, 50);
}

static void cyborg(Match *m, Tank *tank) {
    enum { HUMANS_FIRST = 100 };
    if (tank->energy < 60 && tank->stock[BATTERY] >= 2)
        defence_use_battery(m, tank);
    recharge_or_give_up(m, tank);
    defend(m, tank);
    choose_safe_weapon(m, tank, ai_aim_at_anyone(m, ai_weakest_target(m, HUMANS_FIRST)), NUKE);
    tank->force = m->shell.force;
}

/* `ArtificialIntelligence` */
void ai_plan_shot(Match *m) {
    static void (*const plans[])(Match *, Tank *) = {
        [SCORCH_MORON] = moron,   [SCORCH_SHOOTER] = shooter, [SCORCH_POOLSHARK] = poolshark,
        [SCORCH_TOSSER] = tosser, [SCORCH_CHOOSER] = chooser, [SCORCH_SPOILER] = spoiler,
        [SCORCH_CYBORG] = cyborg,
    };
    int level = level_of(m, mover(m));
    if (level == SCORCH_UNKNOWN)
        level = random_between(m, SCORCH_POOLSHARK, SCORCH_CYBORG);
    plans[level](m, mover(m));
}
