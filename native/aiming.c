#include "aiming.h"

#include "ai/ai.h"
#include "flight.h"
#include "heading.h"
#include "status.h"
#include "tank.h"
#include "tank_picture.h"

void aiming_resume(Match *m) {
    Tank *tank = mover(m);
    tank_limit_force(tank);
    status_show_player(m, tank);
    tank_draw(m, tank);
    clock_wait_frames(m, 1);
    if (m->flight_mode != FLIGHT_REAL) {
        flight_shoot(m);
        m->shell.hit = HIT_GROUND; /* the preview runs on into `NoShoot` */
    }
    m->phase = SCORCH_PHASE_AIM;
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
void aiming_turn(Match *m, int degrees) {
    tank_paint_barrel(m, mover(m), SKY);
    mover(m)->angle = turned(mover(m)->angle, degrees);
    sound_effect(m, EFFECT_ANGLE);
    aiming_resume(m);
}

/* `pressedUp`, `pressedDown` */
void aiming_change_force(Match *m, int amount) {
    int force = mover(m)->force + amount;
    mover(m)->force = (uint16_t)(force > 0 ? force : 0);
    sound_effect(m, EFFECT_FORCE);
    aiming_resume(m);
}

/* `pressedTAB`. Where the original would look for ever, the port comes round to where it began. */
void aiming_cycle_weapon(Match *m, int direction) {
    Tank *tank = mover(m);
    sound_effect(m, EFFECT_PURCHASE);
    for (int tries = 0; tries < SCORCH_WEAPONS; tries++) {
        tank->weapon = (uint8_t)((tank->weapon + direction + SCORCH_WEAPONS) % SCORCH_WEAPONS);
        if (tank->stock[tank->weapon] > 0)
            break;
    }
    aiming_resume(m);
}

void aiming_toggle_debug(Match *m) {
    m->debug = !m->debug;
    sound_effect(m, EFFECT_LONG_BARREL);
    aiming_resume(m);
}

/* `callInventory`: the tanks may come back with other shields. */
void aiming_open_inventory(Match *m) {
    tanks_erase(m);
    sound_tune(m, TUNE_INVENTORY);
    sound_effect(m, EFFECT_PURCHASE);
    m->phase = SCORCH_PHASE_INVENTORY;
}

/* `LazyBoys`. Lazy Darwin's handicap for computers is a stray byte of the original's constants. */
static void take_aim_for_player(Match *m) {
    enum { STRAY_HANDICAP = 124 };
    bool darwin = m->pending_aid == LAZY_DARWIN;
    sound_effect(m, EFFECT_LAZY);
    ai_aim_at_anyone(m, darwin ? ai_weakest_target(m, STRAY_HANDICAP) : ai_nearest_target(m));
    mover(m)->force = m->shell.force;
    ai_turn_barrel(m);
    m->flight_mode = darwin ? FLIGHT_PREVIEW : FLIGHT_REAL;
    m->pending_aid = NO_AID;
}

static void return_to_battle(Match *m) {
    sound_tune(m, TUNE_BATTLE);
    aiming_resume(m);
}

/* `DisplaySpyInfo`, which knows no team colours. */
static void show_status_of(Match *m, const Tank *tank) {
    status_set_colour(m, tank, false);
    status_show_player(m, tank);
}

/* `SpyHard`: the first rival with energy from this seat on, going round. */
static void spy_from(Match *m, int seat) {
    for (int tries = 0; tries < player_count(m); tries++, seat++) {
        m->spied = (uint8_t)(seat % player_count(m));
        if (m->spied != m->mover && m->tanks[m->spied].energy > 0)
            break;
    }
    show_status_of(m, &m->tanks[m->spied]);
    tank_flash(m, &m->tanks[m->spied]);
    m->phase = SCORCH_PHASE_SPY;
}

/* `afterInventory` */
void aiming_close_inventory(Match *m) {
    screen_go_dark(m);
    status_set_colour(m, mover(m), m->setup.options.teams);
    status_show_figures(m, mover(m));
    screen_put(m, &m->screen.status_ink, 0xca); /* left as the list set it */
    screen_show_battle(m);
    tanks_draw(m);
    if (m->pending_aid != NO_AID)
        take_aim_for_player(m);
    if (m->pending_spy) {
        m->pending_spy = false;
        spy_from(m, 0);
    } else {
        return_to_battle(m);
    }
}

void aiming_spy_on_next(Match *m) {
    sound_effect(m, EFFECT_KEY_CLICK);
    spy_from(m, m->spied + 1);
}

void aiming_stop_spying(Match *m) {
    sound_effect(m, EFFECT_KEY_CLICK);
    show_status_of(m, mover(m));
    return_to_battle(m);
}
