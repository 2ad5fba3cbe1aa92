#include "classic/turn.h"

#include "classic/aftermath.h"
#include "classic/ai/ai.h"
#include "classic/aiming.h"
#include "classic/defence.h"
#include "classic/gun.h"
#include "classic/hovercraft.h"
#include "classic/speech.h"
#include "classic/status.h"
#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "engine/flight.h"
#include "engine/random.h"
#include "engine/soil.h"

static void allow_meteors(Game *g, bool allowed) {
    screen_put(&g->field, &g->field.screen.meteors, allowed && g->meteor_round);
}

/* `CheckNextTankAD` */
void turn_call_next_tank(Game *g) {
    for (int seat = player_count(g) - 1; seat >= 0; seat--) {
        Tank *tank = &g->tanks[seat];
        if (tank->energy > 0 && tank->auto_defence) {
            defence_use_battery_if_low(g, tank);
            defence_raise_best(g, tank);
        }
    }
    tanks_draw(g);
    g->mover = next_seat(g);
}

/* `ManualShooting` */
static void hand_over_controls(Game *g) {
    g->joystick = g->setup.players[g->mover].port;
    clock_wait_frames(&g->field, 1);
    g->field.flight_mode = FLIGHT_REAL;
    aiming_resume(g);
}

bool turn_begin(Game *g) {
    turn_call_next_tank(g);
    Tank *tank = mover(g);
    speech_show_name(g, tank, SOIL);
    status_set_colour(g, tank, g->setup.options.teams);
    tank_limit_force(tank);
    status_show_player(g, tank);
    allow_meteors(g, true);
    if (level_of(g, tank) == SCORCH_HUMAN) {
        hand_over_controls(g);
        return false;
    }
    ai_plan_shot(g);
    status_show_figures(g, tank);
    ai_turn_barrel(g);
    return turn_fire(g);
}

/* `DecreaseWeaponBeforeShoot` */
static void take_from_stock(Game *g, Tank *tank) {
    uint8_t *stock = &tank->stock[tank->weapon];
    if (*stock > 0 && tank->weapon != BABY_MISSILE)
        (*stock)--;
    g->weapon_left = *stock > 0;
}

/* `Shoot` and `NoShoot`: returns where the weapon goes off. */
static Point deliver(Game *g, const Tank *tank) {
    if (tank->weapon == STOMP || tank->weapon == GIFT) {
        g->field.shell.hit = HIT_GROUND;
        return point_at(tank_centre_x(tank), tank->y);
    }
    allow_meteors(g, true);
    g->field.flight_mode = FLIGHT_REAL;
    g->field.spoken_line = random_below(&g->field, TAUNTS);
    speech_show_line(g, tank, SOIL);
    Point impact = gun_shoot(g);
    speech_show_line(g, tank, SKY);
    allow_meteors(g, false);
    return impact;
}

/* `StandardShoot`. A shot costs one energy, so that no round can last for ever. */
static void shoot(Game *g, Tank *tank) {
    g->shots_since_death++;
    take_from_stock(g, tank);
    status_show_figures(g, tank);
    tank->energy--;
    g->impact = deliver(g, tank);
    if (g->field.shell.hit == HIT_NOTHING) {
        aftermath_rearm(g);
        return;
    }
    soil_clear_range(&g->field);
    gun_detonate(g, tank->weapon, g->impact);
    aftermath_settle(g);
}

/* `AfterManualShooting` */
bool turn_fire(Game *g) {
    Tank *tank = mover(g);
    allow_meteors(g, false);
    speech_show_name(g, tank, SKY);
    switch (tank->defence) {
    case HOVERCRAFT:
        hovercraft_lift_off(g);
        g->phase = SCORCH_PHASE_HOVER;
        return false;
    case WHITE_FLAG: defence_surrender(g, tank); break;
    case NUCLEAR_WINTER: defence_nuclear_winter(g, tank); break;
    default: shoot(g, tank);
    }
    return true;
}

void turn_hover(Game *g, int direction) {
    if (!hovercraft_move(g, direction))
        turn_land(g);
}

void turn_land(Game *g) {
    hovercraft_land(g);
    hand_over_controls(g);
}
