/* Pictures outside the rules: the title's landscape, the game-over parade and the VU meter. */
#include "heading.h"
#include "random.h"
#include "tank.h"
#include "tank_picture.h"
#include "terrain.h"
#include "text.h"

/* All six tanks, whoever is playing, with nothing on them. */
static void clear_stage(Match *m) {
    m->setup.player_count = SCORCH_MAX_PLAYERS;
    text_forget_captions(m);
    playfield_clear(m);
    screen_hide_sprites(m);
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++) {
        m->tanks[seat].standing = true;
        m->tanks[seat].defence = NO_DEFENCE;
        m->tanks[seat].barrel_length = STANDARD_BARREL;
    }
    screen_put(m, &m->screen.lit, 1);
}

/* The landscape of `Options`, drawn before anyone has chosen a shape. */
static void draw_title(Match *m) {
    clear_stage(m);
    m->mountain = 0;
    terrain_place_tanks(m);
    terrain_generate(m);
    terrain_draw(m);
    for (int seat = SCORCH_MAX_PLAYERS - 1; seat >= 0; seat--) {
        m->tanks[seat].shape = (uint8_t)(seat % 3);
        m->tanks[seat].angle = random_between(m, 0, ANGLE_LEFT);
    }
    tanks_draw(m);
}

/* `RandomizeTankPos`. One tank in eight comes without a parachute. */
static void drop_in(Match *m, Tank *tank) {
    tank->y = random_between(m, 10, 25);
    tank->angle = random_between(m, 0, ANGLE_LEFT);
    tank->x = (int16_t)(6 + 50 * seat_of(m, tank) + random_between(m, 0, 41));
    tank->defence = random_byte(m) < 32 ? NO_DEFENCE : PARACHUTE;
}

static void start_parade(Match *m) {
    clear_stage(m);
    for (int seat = SCORCH_MAX_PLAYERS - 1; seat >= 0; seat--)
        drop_in(m, &m->tanks[seat]);
}

/* `AllTanksFloatingDown`. Rows from 65 are off the game-over screen, but a parachute lags. */
static void advance_parade(Match *m) {
    enum { TANK_GONE = 65, PARACHUTE_GONE = 73 };
    for (int seat = SCORCH_MAX_PLAYERS - 1; seat >= 0; seat--) {
        Tank *tank = &m->tanks[seat];
        if (tank->y < TANK_GONE)
            tank_erase(m, tank);
        tank->y += tank->defence == PARACHUTE ? 1 : 4;
        if (tank->y >= PARACHUTE_GONE)
            drop_in(m, tank);
        if (tank->y < TANK_GONE)
            tank_draw(m, tank);
        if (tank->defence == PARACHUTE)
            tank_paint_parachute(m, tank, SOIL);
    }
}

/* `VUMeter` */
static void start_meter(Match *m) {
    tanks_erase(m);
    for (int seat = 0; seat < player_count(m); seat++)
        m->tanks[seat].angle = 0;
    tanks_draw(m);
}

static void paint_barrels(Match *m, Ink ink) {
    for (int seat = player_count(m) - 1; seat >= 0; seat--)
        if (m->tanks[seat].standing)
            tank_paint_barrel(m, &m->tanks[seat], ink);
}

static void advance_meter(Match *m, uint8_t levels) {
    paint_barrels(m, SKY);
    for (int seat = 0; seat < player_count(m); seat++)
        m->tanks[seat].angle = (uint8_t)(seat % 2 ? levels & 0xf0 : levels << 4);
    paint_barrels(m, SOIL);
    clock_wait_frames(m, 1);
}

scorch_status scorch_draw_scene(scorch_match *match, int scene, uint8_t levels,
                                scorch_timeline *timeline) {
    Step step;
    step_begin(&step, match, timeline);
    Match *m = &step.match;
    switch (scene) {
    case SCORCH_SCENE_TITLE: draw_title(m); break;
    case SCORCH_SCENE_PARADE_START: start_parade(m); break;
    case SCORCH_SCENE_PARADE_STEP: advance_parade(m); break;
    case SCORCH_SCENE_METER_START: start_meter(m); break;
    case SCORCH_SCENE_METER_STEP: advance_meter(m, levels); break;
    default: return SCORCH_REFUSED;
    }
    m->phase = SCORCH_PHASE_GAME_OVER; /* so that nobody plays on with what is left */
    return step_commit(&step, match);
}
