/* The API: which commands each phase allows, and where they lead. */
#include "classic/aiming.h"
#include "classic/billboard.h"
#include "classic/call.h"
#include "classic/defence.h"
#include "classic/economy.h"
#include "classic/round.h"
#include "classic/setup.h"
#include "classic/turn.h"
#include "engine/timeline.h"

enum { FAST_DEGREES = 4, FAST_FORCE = 10 };

scorch_status scorch_start(scorch_game *game, const scorch_setup *setup, const scorch_art *art) {
    if (!setup_is_valid(setup, art))
        return SCORCH_REFUSED;
    setup_game(game, setup, art);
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

bool scorch_allows(const scorch_game *game, int action, int item) {
    if (!phase_allows(game->phase, action))
        return false;
    if (action == SCORCH_TAKE_SEAT && game->setup.players[next_seat(game)].level == SCORCH_HUMAN)
        return false;
    if (action != SCORCH_BUY && action != SCORCH_ACTIVATE)
        return item == 0;
    if (item < 0 || item >= SCORCH_ITEMS)
        return false;
    const Tank *tank = &game->tanks[game->mover];
    return action == SCORCH_BUY ? economy_can_afford(game, tank, item) : tank->stock[item] > 0;
}

uint32_t scorch_frame(const scorch_game *game) {
    return scorch_field_frame(&game->field);
}

static void begin_turn(Game *g) {
    if (turn_begin(g))
        round_finish_turn(g);
}

static void fire(Game *g) {
    if (turn_fire(g))
        round_finish_turn(g);
}

static void carry_on(Game *g) {
    switch (g->phase) {
    case SCORCH_PHASE_READY: round_begin_game(g); break;
    case SCORCH_PHASE_TURN: begin_turn(g); break;
    case SCORCH_PHASE_ROUND_END: round_show_results(g); break;
    default: round_leave_results(g);
    }
}

static void ask_to_quit(Game *g) {
    billboard_ask_to_quit(g);
    g->phase_before_confirm = g->phase;
    g->phase = SCORCH_PHASE_CONFIRM;
}

static void withdraw_question(Game *g) {
    sound_effect(&g->field, EFFECT_KEY_CLICK);
    billboard_remove(g);
    g->phase = g->phase_before_confirm;
}

static void leave(Game *g) {
    switch (g->phase) {
    case SCORCH_PHASE_SHOP: round_leave_shop(g); break;
    case SCORCH_PHASE_EQUIP: round_leave_equipment(g); break;
    case SCORCH_PHASE_INVENTORY: aiming_close_inventory(g); break;
    case SCORCH_PHASE_SPY: aiming_stop_spying(g); break;
    default: withdraw_question(g);
    }
}

static void buy(Game *g, int item) {
    economy_buy(g, mover(g), item);
    sound_effect(&g->field, EFFECT_PURCHASE);
}

static void activate(Game *g, int item) {
    if (item < SCORCH_WEAPONS)
        mover(g)->weapon = (uint8_t)item;
    else
        defence_activate(g, mover(g), item);
    leave(g);
}

static void end_game(Game *g) {
    if (g->phase == SCORCH_PHASE_CONFIRM)
        withdraw_question(g);
    round_end_game(g);
}

/* The tank keeps its name and its shape. */
static void take_seat(Game *g) {
    g->setup.players[next_seat(g)].level = SCORCH_HUMAN;
    begin_turn(g);
}

static void obey(Game *g, scorch_action action, int item) {
    switch (action) {
    case SCORCH_CONTINUE: carry_on(g); break;
    case SCORCH_ANGLE_LEFT: aiming_turn(g, 1); break;
    case SCORCH_ANGLE_RIGHT: aiming_turn(g, -1); break;
    case SCORCH_ANGLE_LEFT_FAST: aiming_turn(g, FAST_DEGREES); break;
    case SCORCH_ANGLE_RIGHT_FAST: aiming_turn(g, -FAST_DEGREES); break;
    case SCORCH_FORCE_UP: aiming_change_force(g, 1); break;
    case SCORCH_FORCE_DOWN: aiming_change_force(g, -1); break;
    case SCORCH_FORCE_UP_FAST: aiming_change_force(g, FAST_FORCE); break;
    case SCORCH_FORCE_DOWN_FAST: aiming_change_force(g, -FAST_FORCE); break;
    case SCORCH_NEXT_WEAPON: aiming_cycle_weapon(g, 1); break;
    case SCORCH_PREVIOUS_WEAPON: aiming_cycle_weapon(g, -1); break;
    case SCORCH_OPEN_INVENTORY: aiming_open_inventory(g); break;
    case SCORCH_TOGGLE_DEBUG: aiming_toggle_debug(g); break;
    case SCORCH_FIRE: fire(g); break;
    case SCORCH_BUY: buy(g, item); break;
    case SCORCH_ACTIVATE: activate(g, item); break;
    case SCORCH_LEAVE: leave(g); break;
    case SCORCH_SPY_NEXT: aiming_spy_on_next(g); break;
    case SCORCH_HOVER_LEFT: turn_hover(g, -1); break;
    case SCORCH_HOVER_RIGHT: turn_hover(g, 1); break;
    case SCORCH_LAND: turn_land(g); break;
    case SCORCH_ASK_QUIT: ask_to_quit(g); break;
    case SCORCH_END_GAME: end_game(g); break;
    case SCORCH_TAKE_SEAT: take_seat(g); break;
    }
}

static void note_shown_energy(Game *g) {
    int seat = g->phase == SCORCH_PHASE_SPY ? g->spied : g->mover;
    if (g->phase == SCORCH_PHASE_TURN) {
        seat = next_seat(g);
        if (g->tanks[seat].auto_defence) /* it may use a battery before the status line shows it */
            return;
    } else if (g->phase != SCORCH_PHASE_AIM && g->phase != SCORCH_PHASE_SPY) {
        return;
    }
    g->shown_energy[seat] = g->tanks[seat].energy;
}

scorch_status scorch_apply(scorch_game *game, int action, int item, scorch_timeline *timeline) {
    if (!scorch_allows(game, action, item))
        return SCORCH_REFUSED;
    Game undo;
    call_begin(game, &undo, timeline);
    obey(game, (scorch_action)action, item);
    note_shown_energy(game);
    return call_end(game, &undo);
}

int scorch_apply_all(scorch_game *game, const uint8_t *commands, int count) {
    int done = 0;
    while (done < count &&
           scorch_apply(game, commands[2 * done], commands[2 * done + 1], NULL) == SCORCH_OK)
        done++;
    return done;
}

int scorch_play_turns(scorch_game *game) {
    int done = 0;
    for (; game->phase == SCORCH_PHASE_TURN; done++)
        scorch_apply(game, SCORCH_CONTINUE, 0, NULL);
    return done;
}
