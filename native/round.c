#include "round.h"

#include <string.h>

#include "aftermath.h"
#include "ai/ai.h"
#include "billboard.h"
#include "economy.h"
#include "heading.h"
#include "random.h"
#include "shell.h"
#include "status.h"
#include "tank.h"
#include "tank_picture.h"
#include "terrain.h"
#include "text.h"
#include "turn.h"

bool round_is_last(const Match *m) {
    return m->round == 10 * (m->setup.options.rounds + 1);
}

/* `GetRandomWind` */
void round_change_wind(Match *m) {
    static const uint8_t limits[SCORCH_CHOICES] = {5, 20, 40, 70, 99};
    m->wind = 16 * random_below(m, limits[m->setup.options.wind]);
    if (m->wind != 0 && !random_top_bit(m))
        m->wind = -m->wind;
}

/* Weapons, defences and their energy carry over. Empty seats draw an angle too. */
static void reset_tanks(Match *m) {
    for (int seat = SCORCH_MAX_PLAYERS - 1; seat >= 0; seat--) {
        Tank *tank = &m->tanks[seat];
        tank->gain = tank->loss = tank->last_force = tank->last_angle = 0;
        tank->standing = tank->unmourned = true;
        tank_recharge(tank);
        tank->force = 350;
        tank->angle = random_between(m, 0, ANGLE_LEFT);
        screen_put(m, &m->screen.tint_y[seat], 0);
    }
}

/* `RoundInit` */
void round_lay_out(Match *m) {
    enum { STATUS_INK = 0x0a };
    sound_tune(m, TUNE_BATTLE);
    screen_put(m, &m->screen.status_paper, 0);
    screen_put(m, &m->screen.status_ink, 0);
    m->after_gift = false;
    m->deaths = m->order_position = 0;
    reset_tanks(m);
    if (m->setup.options.random_mountains)
        m->mountain = random_below(m, SCORCH_CHOICES);

    text_forget_captions(m);
    playfield_clear(m);
    terrain_place_tanks(m);
    terrain_generate(m);
    status_reset(m);
    screen_show_battle(m);
    terrain_draw(m);
    tanks_draw(m);
    m->meteor_round = !random_top_bit(m);
    screen_put(m, &m->screen.status_ink, STATUS_INK);
}

/* `CallPurchaseForEveryTank`, from the mover on. It leaves the mover one past the last seat. */
static void go_shopping(Match *m) {
    for (; m->mover < player_count(m); m->mover++) {
        if (level_of(m, mover(m)) == SCORCH_HUMAN) {
            sound_tune(m, TUNE_SHOP);
            sound_effect(m, EFFECT_PURCHASE);
            m->phase = SCORCH_PHASE_SHOP;
            return;
        }
        ai_shop(m);
    }
    screen_go_dark(m);
    round_change_wind(m);
    round_lay_out(m);
    round_continue(m);
}

void round_leave_shop(Match *m) {
    sound_tune(m, TUNE_INVENTORY);
    sound_effect(m, EFFECT_PURCHASE);
    m->phase = SCORCH_PHASE_EQUIP;
}

void round_leave_equipment(Match *m) {
    m->mover++;
    go_shopping(m);
}

/* `MainGameLoop` */
static void begin_round(Match *m) {
    m->walls = m->setup.options.walls;
    if (m->walls == WALLS_RANDOM)
        m->walls = random_byte(m) >> 6;
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++) {
        m->tanks[seat].barrel_length = STANDARD_BARREL;
        m->tanks[seat].auto_defence = false;
    }
    m->mover = 0;
    go_shopping(m);
}

/* `RandomizeSequence`. Until the teams differ, A ranks above B. */
void round_begin_match(Match *m) {
    for (int drawn = 0; drawn < player_count(m);) {
        uint8_t seat = random_below(m, player_count(m));
        if (!memchr(m->order, seat, (size_t)drawn))
            m->order[drawn++] = seat;
    }
    m->order[SCORCH_MAX_PLAYERS] = SCORCH_MAX_PLAYERS + 1;
    m->order[SCORCH_MAX_PLAYERS + 1] = SCORCH_MAX_PLAYERS;
    begin_round(m);
}

static bool is_decided(const Match *m) {
    int standing[2] = {0, 0};
    for (int seat = 0; seat < player_count(m); seat++)
        standing[team_of(seat)] += m->tanks[seat].standing;
    if (m->setup.options.teams)
        return standing[0] == 0 || standing[1] == 0;
    return standing[0] + standing[1] < 2;
}

/* `FinishTheRound`, and what follows it in `MainGameLoop` */
static void end_round(Match *m) {
    for (int seat = player_count(m) - 1; seat >= 0; seat--) {
        if (m->tanks[seat].standing) {
            economy_award_points(m, seat);
            m->deaths++;
        }
    }
    economy_pay_round(m);
    economy_rank(m);
    m->mover = 0;
    screen_put(m, &m->screen.border, 0);
    clock_wait_frames(m, 1);
    tanks_erase(m);
    sound_tune(m, TUNE_ROUND_OVER);
    billboard_begin_results(m);
    m->phase = SCORCH_PHASE_ROUND_END;
}

static void pass_turn(Match *m) {
    aftermath_play_deaths(m);
    if (++m->order_position < player_count(m))
        return;
    m->order_position = 0;
    if (m->setup.options.wind_each_turn)
        round_change_wind(m);
}

/* `MainRoundLoop`. A seppuku takes the place of the next tank's turn. */
void round_continue(Match *m) {
    static const uint8_t patience[SCORCH_CHOICES] = {255, 45, 25, 15, 9};
    for (; !is_decided(m); pass_turn(m)) {
        if (m->shots_since_death >= patience[m->setup.options.seppuku]) {
            aftermath_seppuku(m);
        } else if (m->tanks[next_seat(m)].energy > 0) {
            m->phase = SCORCH_PHASE_TURN;
            return;
        } else {
            turn_call_next_tank(m);
        }
    }
    end_round(m);
}

void round_finish_turn(Match *m) {
    pass_turn(m);
    round_continue(m);
}

void round_show_results(Match *m) {
    billboard_finish_results(m);
    m->phase = SCORCH_PHASE_RESULTS;
}

static bool anyone_is_human(const Match *m) {
    for (int seat = 0; seat < player_count(m); seat++)
        if (m->setup.players[seat].level == SCORCH_HUMAN)
            return true;
    return false;
}

/* From `DemoModeOrKey` on */
void round_leave_results(Match *m) {
    enum { DEMO_PAUSE = 150 };
    if (anyone_is_human(m))
        sound_effect(m, EFFECT_KEY_CLICK);
    else
        clock_wait_frames(m, DEMO_PAUSE);
    if (round_is_last(m)) {
        round_end_game(m);
        return;
    }
    screen_go_dark(m);
    m->round++;
    sound_effect(m, EFFECT_SILENCE);
    begin_round(m);
}

/* An unfinished round pays nothing and changes no ranks. */
void round_end_game(Match *m) {
    screen_put(m, &m->screen.meteors, 0);
    screen_go_dark(m);
    sound_tune(m, TUNE_GAME_OVER);
    m->phase = SCORCH_PHASE_GAME_OVER;
}
