#include "classic/aiming.h"

#include "classic/ai/ai.h"
#include "classic/gun.h"
#include "classic/status.h"
#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "engine/flight.h"
#include "engine/heading.h"

void aiming_resume(Game *g) {
    Tank *tank = mover(g);
    tank_limit_force(tank);
    status_show_player(g, tank);
    tank_draw(g, tank);
    clock_wait_frames(&g->field, 1);
    if (g->field.flight_mode != FLIGHT_REAL) {
        gun_shoot(g);
        g->field.shell.hit = HIT_GROUND; /* the preview runs on into `NoShoot` */
    }
    g->phase = SCORCH_PHASE_AIM;
}

/* A single step right wraps at 0. A fast one wraps on reaching 0 to 3, and from there it misses the
 * test and goes on to 252 and more. */
static uint8_t turned(uint8_t angle, int degrees) {
    uint8_t next = (uint8_t)(angle + degrees);
    if (degrees == -1)
        return angle == 0 ? ANGLE_LEFT : next;
    if (degrees < 0)
        return next < -degrees ? ANGLE_LEFT : next;
    return next < ANGLE_LEFT - (degrees > 1 ? degrees : 0) ? next : 0;
}

/* `pressedLeft`, `pressedRight` */
void aiming_turn(Game *g, int degrees) {
    tank_paint_barrel(g, mover(g), SKY);
    mover(g)->angle = turned(mover(g)->angle, degrees);
    sound_effect(&g->field, EFFECT_ANGLE);
    aiming_resume(g);
}

/* `pressedUp`, `pressedDown` */
void aiming_change_force(Game *g, int amount) {
    int force = mover(g)->force + amount;
    mover(g)->force = (uint16_t)(force > 0 ? force : 0);
    sound_effect(&g->field, EFFECT_FORCE);
    aiming_resume(g);
}

/* `pressedTAB`. Where the original would look for ever, the port comes round to where it began. */
void aiming_cycle_weapon(Game *g, int direction) {
    Tank *tank = mover(g);
    sound_effect(&g->field, EFFECT_PURCHASE);
    for (int tries = 0; tries < SCORCH_WEAPONS; tries++) {
        tank->weapon = (uint8_t)((tank->weapon + direction + SCORCH_WEAPONS) % SCORCH_WEAPONS);
        if (tank->stock[tank->weapon] > 0)
            break;
    }
    aiming_resume(g);
}

void aiming_toggle_debug(Game *g) {
    g->field.debug = !g->field.debug;
    sound_effect(&g->field, EFFECT_LONG_BARREL);
    aiming_resume(g);
}

/* `callInventory`: the tanks may come back with other shields. */
void aiming_open_inventory(Game *g) {
    tanks_erase(g);
    sound_tune(&g->field, TUNE_INVENTORY);
    sound_effect(&g->field, EFFECT_PURCHASE);
    g->phase = SCORCH_PHASE_INVENTORY;
}

/* `LazyBoys`. Lazy Darwin's handicap for computers is a stray byte of the original's constants. */
static void take_aim_for_player(Game *g) {
    enum { STRAY_HANDICAP = 124 };
    bool darwin = g->pending_aid == LAZY_DARWIN;
    sound_effect(&g->field, EFFECT_LAZY);
    ai_aim_at_anyone(g, darwin ? ai_weakest_target(g, STRAY_HANDICAP) : ai_nearest_target(g));
    mover(g)->force = g->field.shell.force;
    ai_turn_barrel(g);
    g->field.flight_mode = darwin ? FLIGHT_PREVIEW : FLIGHT_REAL;
    g->pending_aid = NO_AID;
}

static void return_to_battle(Game *g) {
    sound_tune(&g->field, TUNE_BATTLE);
    aiming_resume(g);
}

/* `DisplaySpyInfo`, which knows no team colours. */
static void show_status_of(Game *g, const Tank *tank) {
    status_set_colour(g, tank, false);
    status_show_player(g, tank);
}

/* `SpyHard`: the first rival with energy from this seat on, going round. */
static void spy_from(Game *g, int seat) {
    for (int tries = 0; tries < player_count(g); tries++, seat++) {
        g->spied = (uint8_t)(seat % player_count(g));
        if (g->spied != g->mover && g->tanks[g->spied].energy > 0)
            break;
    }
    show_status_of(g, &g->tanks[g->spied]);
    tank_flash(g, &g->tanks[g->spied]);
    g->phase = SCORCH_PHASE_SPY;
}

/* `afterInventory` */
void aiming_close_inventory(Game *g) {
    screen_go_dark(&g->field);
    status_set_colour(g, mover(g), g->setup.options.teams);
    status_show_figures(g, mover(g));
    screen_put(&g->field, &g->field.screen.status_ink, 0xca); /* left as the list set it */
    screen_show_battle(&g->field);
    tanks_draw(g);
    if (g->pending_aid != NO_AID)
        take_aim_for_player(g);
    if (g->pending_spy) {
        g->pending_spy = false;
        spy_from(g, 0);
    } else {
        return_to_battle(g);
    }
}

void aiming_spy_on_next(Game *g) {
    sound_effect(&g->field, EFFECT_KEY_CLICK);
    spy_from(g, g->spied + 1);
}

void aiming_stop_spying(Game *g) {
    sound_effect(&g->field, EFFECT_KEY_CLICK);
    show_status_of(g, mover(g));
    return_to_battle(g);
}
