/* The API: which commands each phase allows, and where they lead. */
#include "aiming.h"
#include "billboard.h"
#include "defence.h"
#include "economy.h"
#include "round.h"
#include "setup.h"
#include "timeline.h"
#include "turn.h"

enum { FAST_DEGREES = 4, FAST_FORCE = 10 };

scorch_status scorch_start(scorch_match *match, const scorch_setup *setup, const scorch_art *art) {
    if (!setup_is_valid(setup, art))
        return SCORCH_REFUSED;
    setup_match(match, setup, art);
    return SCORCH_OK;
}

static bool phase_allows(scorch_phase phase, int action) {
    if (action == SCORCH_END_GAME)
        return phase != SCORCH_PHASE_GAME_OVER;
    switch (phase) {
    case SCORCH_PHASE_READY:
    case SCORCH_PHASE_ROUND_END:
    case SCORCH_PHASE_RESULTS: return action == SCORCH_CONTINUE;
    case SCORCH_PHASE_TURN: return action == SCORCH_CONTINUE || action == SCORCH_TAKE_SEAT;
    case SCORCH_PHASE_SHOP: return action == SCORCH_BUY || action == SCORCH_LEAVE;
    case SCORCH_PHASE_EQUIP:
    case SCORCH_PHASE_INVENTORY: return action == SCORCH_ACTIVATE || action == SCORCH_LEAVE;
    case SCORCH_PHASE_AIM:
        return (action >= SCORCH_ANGLE_LEFT && action <= SCORCH_FIRE) || action == SCORCH_ASK_QUIT;
    case SCORCH_PHASE_SPY: return action == SCORCH_SPY_NEXT || action == SCORCH_LEAVE;
    case SCORCH_PHASE_HOVER: return action >= SCORCH_HOVER_LEFT && action <= SCORCH_ASK_QUIT;
    case SCORCH_PHASE_CONFIRM: return action == SCORCH_LEAVE;
    default: return false;
    }
}

bool scorch_allows(const scorch_match *match, int action, int item) {
    if (!phase_allows(match->phase, action))
        return false;
    if (action == SCORCH_TAKE_SEAT && match->setup.players[next_seat(match)].level == SCORCH_HUMAN)
        return false;
    if (action != SCORCH_BUY && action != SCORCH_ACTIVATE)
        return item == 0;
    if (item < 0 || item >= SCORCH_ITEMS)
        return false;
    const Tank *tank = &match->tanks[match->mover];
    return action == SCORCH_BUY ? economy_can_afford(tank, item) : tank->stock[item] > 0;
}

static void carry_on(Match *m) {
    switch (m->phase) {
    case SCORCH_PHASE_READY: round_begin_match(m); break;
    case SCORCH_PHASE_TURN: turn_begin(m); break;
    case SCORCH_PHASE_ROUND_END: round_show_results(m); break;
    default: round_leave_results(m);
    }
}

static void ask_to_quit(Match *m) {
    billboard_ask_to_quit(m);
    m->phase_before_confirm = m->phase;
    m->phase = SCORCH_PHASE_CONFIRM;
}

static void withdraw_question(Match *m) {
    sound_effect(m, EFFECT_KEY_CLICK);
    billboard_remove(m);
    m->phase = m->phase_before_confirm;
}

static void leave(Match *m) {
    switch (m->phase) {
    case SCORCH_PHASE_SHOP: round_leave_shop(m); break;
    case SCORCH_PHASE_EQUIP: round_leave_equipment(m); break;
    case SCORCH_PHASE_INVENTORY: aiming_close_inventory(m); break;
    case SCORCH_PHASE_SPY: aiming_stop_spying(m); break;
    default: withdraw_question(m);
    }
}

static void buy(Match *m, int item) {
    economy_buy(m, mover(m), item);
    sound_effect(m, EFFECT_PURCHASE);
}

static void activate(Match *m, int item) {
    if (item < SCORCH_WEAPONS)
        mover(m)->weapon = (uint8_t)item;
    else
        defence_activate(m, mover(m), item);
    leave(m);
}

static void end_game(Match *m) {
    if (m->phase == SCORCH_PHASE_CONFIRM)
        withdraw_question(m);
    round_end_game(m);
}

/* The tank keeps its name and its shape. */
static void take_seat(Match *m) {
    m->setup.players[next_seat(m)].level = SCORCH_HUMAN;
    turn_begin(m);
}

static void obey(Match *m, scorch_action action, int item) {
    switch (action) {
    case SCORCH_CONTINUE: carry_on(m); break;
    case SCORCH_ANGLE_LEFT: aiming_turn(m, 1); break;
    case SCORCH_ANGLE_RIGHT: aiming_turn(m, -1); break;
    case SCORCH_ANGLE_LEFT_FAST: aiming_turn(m, FAST_DEGREES); break;
    case SCORCH_ANGLE_RIGHT_FAST: aiming_turn(m, -FAST_DEGREES); break;
    case SCORCH_FORCE_UP: aiming_change_force(m, 1); break;
    case SCORCH_FORCE_DOWN: aiming_change_force(m, -1); break;
    case SCORCH_FORCE_UP_FAST: aiming_change_force(m, FAST_FORCE); break;
    case SCORCH_FORCE_DOWN_FAST: aiming_change_force(m, -FAST_FORCE); break;
    case SCORCH_NEXT_WEAPON: aiming_cycle_weapon(m, 1); break;
    case SCORCH_PREVIOUS_WEAPON: aiming_cycle_weapon(m, -1); break;
    case SCORCH_OPEN_INVENTORY: aiming_open_inventory(m); break;
    case SCORCH_TOGGLE_DEBUG: aiming_toggle_debug(m); break;
    case SCORCH_FIRE: turn_fire(m); break;
    case SCORCH_BUY: buy(m, item); break;
    case SCORCH_ACTIVATE: activate(m, item); break;
    case SCORCH_LEAVE: leave(m); break;
    case SCORCH_SPY_NEXT: aiming_spy_on_next(m); break;
    case SCORCH_HOVER_LEFT: turn_hover(m, -1); break;
    case SCORCH_HOVER_RIGHT: turn_hover(m, 1); break;
    case SCORCH_LAND: turn_land(m); break;
    case SCORCH_ASK_QUIT: ask_to_quit(m); break;
    case SCORCH_END_GAME: end_game(m); break;
    case SCORCH_TAKE_SEAT: take_seat(m); break;
    }
}

scorch_status scorch_apply(scorch_match *match, int action, int item, scorch_timeline *timeline) {
    if (!scorch_allows(match, action, item))
        return SCORCH_REFUSED;
    Step step;
    step_begin(&step, match, timeline);
    obey(&step.match, (scorch_action)action, item);
    return step_commit(&step, match);
}
