#include "classic/round.h"

#include <string.h>

#include "classic/aftermath.h"
#include "classic/ai/ai.h"
#include "classic/billboard.h"
#include "classic/economy.h"
#include "classic/landscape.h"
#include "classic/status.h"
#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "classic/turn.h"
#include "engine/heading.h"
#include "engine/random.h"
#include "engine/terrain.h"
#include "engine/text.h"

/* `GetRandomWind` */
void round_change_wind(Game *g) {
    static const uint8_t limits[SCORCH_CHOICES] = {5, 20, 40, 70, 99};
    int wind = 16 * random_below(&g->field, limits[g->setup.options.wind]);
    g->field.conditions.wind = (int16_t)(wind != 0 && !random_top_bit(&g->field) ? -wind : wind);
}

/* Weapons, defences and their energy carry over. Empty seats draw an angle too. */
static void reset_tanks(Game *g) {
    for (int seat = SCORCH_MAX_PLAYERS - 1; seat >= 0; seat--) {
        Tank *tank = &g->tanks[seat];
        tank->gain = tank->loss = tank->last_force = tank->last_angle = 0;
        tank->standing = tank->unmourned = true;
        tank_recharge(tank);
        g->shown_energy[seat] = tank->energy;
        tank->force = 350;
        tank->angle = random_between(&g->field, 0, ANGLE_LEFT);
        screen_put(&g->field, &g->field.screen.tint_y[seat], 0);
    }
}

/* `RoundInit` */
void round_lay_out(Game *g) {
    enum { STATUS_INK = 0x0a };
    sound_tune(&g->field, TUNE_BATTLE);
    screen_put(&g->field, &g->field.screen.status_paper, 0);
    screen_put(&g->field, &g->field.screen.status_ink, 0);
    g->after_gift = false;
    g->deaths = g->order_position = 0;
    reset_tanks(g);
    if (g->setup.options.random_mountains)
        g->mountain = random_below(&g->field, SCORCH_CHOICES);

    text_forget_captions(&g->field);
    playfield_clear(&g->field);
    landscape_make(g);
    status_reset(g);
    screen_show_battle(&g->field);
    terrain_draw(&g->field);
    tanks_draw(g);
    g->meteor_round = !random_top_bit(&g->field);
    screen_put(&g->field, &g->field.screen.status_ink, STATUS_INK);
}

/* `CallPurchaseForEveryTank`, from the mover on. It leaves the mover one past the last seat. */
static void go_shopping(Game *g) {
    for (; g->mover < player_count(g); g->mover++) {
        if (level_of(g, mover(g)) == SCORCH_HUMAN) {
            g->joystick = g->setup.players[g->mover].port;
            sound_tune(&g->field, TUNE_SHOP);
            sound_effect(&g->field, EFFECT_PURCHASE);
            g->phase = SCORCH_PHASE_SHOP;
            return;
        }
        ai_shop(g);
    }
    screen_go_dark(&g->field);
    round_change_wind(g);
    round_lay_out(g);
    round_continue(g);
}

void round_leave_shop(Game *g) {
    sound_tune(&g->field, TUNE_INVENTORY);
    sound_effect(&g->field, EFFECT_PURCHASE);
    g->phase = SCORCH_PHASE_EQUIP;
}

void round_leave_equipment(Game *g) {
    g->mover++;
    go_shopping(g);
}

/* `MainGameLoop` */
static void begin_round(Game *g) {
    enum { RANDOM_WALLS = 4 };
    uint8_t walls = g->setup.options.walls;
    g->field.conditions.walls = walls == RANDOM_WALLS ? random_byte(&g->field) >> 6 : walls;
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++) {
        g->tanks[seat].barrel_length = STANDARD_BARREL;
        g->tanks[seat].auto_defence = false;
    }
    g->mover = 0;
    go_shopping(g);
}

/* `RandomizeSequence`. Until the teams differ, A ranks above B. */
void round_begin_game(Game *g) {
    for (int drawn = 0; drawn < player_count(g);) {
        uint8_t seat = random_below(&g->field, player_count(g));
        if (!memchr(g->order, seat, (size_t)drawn))
            g->order[drawn++] = seat;
    }
    g->order[SCORCH_MAX_PLAYERS] = SCORCH_MAX_PLAYERS + 1;
    g->order[SCORCH_MAX_PLAYERS + 1] = SCORCH_MAX_PLAYERS;
    begin_round(g);
}

static bool is_decided(const Game *g) {
    int standing[2] = {0, 0};
    for (int seat = 0; seat < player_count(g); seat++)
        standing[team_of(seat)] += g->tanks[seat].standing;
    if (g->setup.options.teams)
        return standing[0] == 0 || standing[1] == 0;
    return standing[0] + standing[1] < 2;
}

/* `FinishTheRound`, and what follows it in `MainGameLoop` */
static void end_round(Game *g) {
    for (int seat = player_count(g) - 1; seat >= 0; seat--) {
        if (g->tanks[seat].standing) {
            economy_award_points(g, seat);
            g->deaths++;
        }
    }
    economy_pay_round(g);
    economy_rank(g);
    g->mover = g->joystick = 0;
    screen_put(&g->field, &g->field.screen.border, 0);
    clock_wait_frames(&g->field, 1);
    tanks_erase(g);
    sound_tune(&g->field, TUNE_ROUND_OVER);
    billboard_begin_results(g);
    g->phase = SCORCH_PHASE_ROUND_END;
}

static void pass_turn(Game *g) {
    aftermath_play_deaths(g);
    if (++g->order_position < player_count(g))
        return;
    g->order_position = 0;
    if (g->setup.options.wind_each_turn)
        round_change_wind(g);
}

/* `MainRoundLoop`. A seppuku takes the place of the next tank's turn. */
void round_continue(Game *g) {
    static const uint8_t patience[SCORCH_CHOICES] = {255, 45, 25, 15, 9};
    for (; !is_decided(g); pass_turn(g)) {
        if (g->shots_since_death >= patience[g->setup.options.seppuku]) {
            aftermath_seppuku(g);
        } else if (g->tanks[next_seat(g)].energy > 0) {
            g->phase = SCORCH_PHASE_TURN;
            return;
        } else {
            turn_call_next_tank(g);
        }
    }
    end_round(g);
}

void round_finish_turn(Game *g) {
    pass_turn(g);
    round_continue(g);
}

void round_show_results(Game *g) {
    billboard_finish_results(g);
    g->phase = SCORCH_PHASE_RESULTS;
}

static bool anyone_is_human(const Game *g) {
    for (int seat = 0; seat < player_count(g); seat++)
        if (g->setup.players[seat].level == SCORCH_HUMAN)
            return true;
    return false;
}

/* From `DemoModeOrKey` on */
void round_leave_results(Game *g) {
    enum { DEMO_PAUSE = 150 };
    if (anyone_is_human(g))
        sound_effect(&g->field, EFFECT_KEY_CLICK);
    else
        clock_wait_frames(&g->field, DEMO_PAUSE);
    if (is_last_round(g)) {
        round_end_game(g);
        return;
    }
    screen_go_dark(&g->field);
    g->round++;
    sound_effect(&g->field, EFFECT_SILENCE);
    begin_round(g);
}

/* An unfinished round pays nothing and changes no ranks. */
void round_end_game(Game *g) {
    screen_put(&g->field, &g->field.screen.meteors, 0);
    screen_go_dark(&g->field);
    sound_tune(&g->field, TUNE_GAME_OVER);
    g->phase = SCORCH_PHASE_GAME_OVER;
}
