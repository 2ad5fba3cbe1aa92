#include "turn.h"

#include "aftermath.h"
#include "ai/ai.h"
#include "aiming.h"
#include "defence.h"
#include "flight.h"
#include "hovercraft.h"
#include "random.h"
#include "round.h"
#include "soil.h"
#include "status.h"
#include "tank.h"
#include "tank_picture.h"
#include "text.h"
#include "weapons/weapons.h"

static void allow_meteors(Match *m, bool allowed) {
    screen_put(m, &m->screen.meteors, allowed && m->meteor_round);
}

/* `CheckNextTankAD` */
void turn_call_next_tank(Match *m) {
    for (int seat = player_count(m) - 1; seat >= 0; seat--) {
        Tank *tank = &m->tanks[seat];
        if (tank->energy > 0 && tank->auto_defence) {
            defence_use_battery_if_low(m, tank);
            defence_raise_best(m, tank);
        }
    }
    tanks_draw(m);
    m->mover = next_seat(m);
}

/* `ManualShooting` */
static void hand_over_controls(Match *m) {
    clock_wait_frames(m, 1);
    m->flight_mode = FLIGHT_REAL;
    aiming_resume(m);
}

void turn_begin(Match *m) {
    turn_call_next_tank(m);
    Tank *tank = mover(m);
    text_show_name(m, tank, SOIL);
    status_set_colour(m, tank, m->setup.options.teams);
    tank_limit_force(tank);
    status_show_player(m, tank);
    allow_meteors(m, true);
    if (level_of(m, tank) == SCORCH_HUMAN) {
        hand_over_controls(m);
        return;
    }
    ai_plan_shot(m);
    status_show_figures(m, tank);
    ai_turn_barrel(m);
    turn_fire(m);
}

/* `DecreaseWeaponBeforeShoot` */
static void take_from_stock(Match *m, Tank *tank) {
    uint8_t *stock = &tank->stock[tank->weapon];
    if (*stock > 0 && tank->weapon != BABY_MISSILE)
        (*stock)--;
    m->weapon_left = *stock > 0;
}

/* `Shoot` and `NoShoot`: returns where the weapon goes off. */
static Point deliver(Match *m, const Tank *tank) {
    if (tank->weapon == STOMP || tank->weapon == GIFT) {
        m->shell.hit = HIT_GROUND;
        return point_at(tank_centre_x(tank), tank->y);
    }
    allow_meteors(m, true);
    m->flight_mode = FLIGHT_REAL;
    m->spoken_line = random_below(m, TAUNTS);
    text_show_speech(m, tank, SOIL);
    Point impact = flight_shoot(m);
    text_show_speech(m, tank, SKY);
    allow_meteors(m, false);
    return impact;
}

/* `StandardShoot`. A shot costs one energy, so that no round can last for ever. */
static void shoot(Match *m, Tank *tank) {
    m->shots_since_death++;
    take_from_stock(m, tank);
    status_show_figures(m, tank);
    tank->energy--;
    m->impact = deliver(m, tank);
    if (m->shell.hit == HIT_NOTHING) {
        aftermath_rearm(m);
        return;
    }
    soil_clear_range(m);
    weapon_detonate(m, tank->weapon, m->impact);
    aftermath_settle(m);
}

/* `AfterManualShooting` */
void turn_fire(Match *m) {
    Tank *tank = mover(m);
    allow_meteors(m, false);
    text_show_name(m, tank, SKY);
    switch (tank->defence) {
    case HOVERCRAFT:
        hovercraft_lift_off(m);
        m->phase = SCORCH_PHASE_HOVER;
        return;
    case WHITE_FLAG: defence_surrender(m, tank); break;
    case NUCLEAR_WINTER: defence_nuclear_winter(m, tank); break;
    default: shoot(m, tank);
    }
    round_finish_turn(m);
}

void turn_hover(Match *m, int direction) {
    if (!hovercraft_move(m, direction))
        turn_land(m);
}

void turn_land(Match *m) {
    hovercraft_land(m);
    hand_over_controls(m);
}
