/* Pictures outside the rules: the title's landscape, the game-over parade and the VU meter. */
#include "classic/call.h"
#include "classic/landscape.h"
#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "engine/heading.h"
#include "engine/random.h"
#include "engine/terrain.h"
#include "engine/text.h"

/* All six tanks, whoever is playing, with nothing on them. */
static void clear_stage(Game *g) {
    g->setup.player_count = SCORCH_MAX_PLAYERS;
    text_forget_captions(&g->field);
    playfield_clear(&g->field);
    screen_hide_sprites(&g->field);
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++) {
        g->tanks[seat].standing = true;
        g->tanks[seat].defence = NO_DEFENCE;
        g->tanks[seat].barrel_length = STANDARD_BARREL;
    }
    screen_put(&g->field, &g->field.screen.lit, 1);
}

/* The landscape of `Options`, drawn before anyone has chosen a shape. */
static void draw_title(Game *g) {
    clear_stage(g);
    g->mountain = 0;
    g->setup.map.has_heights = g->setup.map.place_count = 0;
    landscape_make(g);
    terrain_draw(&g->field);
    for (int seat = SCORCH_MAX_PLAYERS - 1; seat >= 0; seat--) {
        g->tanks[seat].shape = (uint8_t)(seat % 3);
        g->tanks[seat].angle = random_between(&g->field, 0, ANGLE_LEFT);
    }
    tanks_draw(g);
}

/* `RandomizeTankPos`. One tank in eight comes without a parachute. */
static void drop_in(Game *g, Tank *tank) {
    tank->y = random_between(&g->field, 10, 25);
    tank->angle = random_between(&g->field, 0, ANGLE_LEFT);
    tank->x = (int16_t)(6 + 50 * seat_of(g, tank) + random_between(&g->field, 0, 41));
    tank->defence = random_byte(&g->field) < 32 ? NO_DEFENCE : PARACHUTE;
}

static void start_parade(Game *g) {
    clear_stage(g);
    for (int seat = SCORCH_MAX_PLAYERS - 1; seat >= 0; seat--)
        drop_in(g, &g->tanks[seat]);
}

/* `AllTanksFloatingDown`. Rows from 65 are off the game-over screen, but a parachute lags. */
static void advance_parade(Game *g) {
    enum { TANK_GONE = 65, PARACHUTE_GONE = 73 };
    for (int seat = SCORCH_MAX_PLAYERS - 1; seat >= 0; seat--) {
        Tank *tank = &g->tanks[seat];
        if (tank->y < TANK_GONE)
            tank_erase(g, tank);
        tank->y += tank->defence == PARACHUTE ? 1 : 4;
        if (tank->y >= PARACHUTE_GONE)
            drop_in(g, tank);
        if (tank->y < TANK_GONE)
            tank_draw(g, tank);
        if (tank->defence == PARACHUTE)
            tank_paint_parachute(g, tank, SOIL);
    }
}

/* `VUMeter` */
static void start_meter(Game *g) {
    tanks_erase(g);
    for (int seat = 0; seat < player_count(g); seat++)
        g->tanks[seat].angle = 0;
    tanks_draw(g);
}

static void paint_barrels(Game *g, Ink ink) {
    for (int seat = player_count(g) - 1; seat >= 0; seat--)
        if (g->tanks[seat].standing)
            tank_paint_barrel(g, &g->tanks[seat], ink);
}

static void advance_meter(Game *g, uint8_t levels) {
    paint_barrels(g, SKY);
    for (int seat = 0; seat < player_count(g); seat++)
        g->tanks[seat].angle = (uint8_t)(seat % 2 ? levels & 0xf0 : levels << 4);
    paint_barrels(g, SOIL);
    clock_wait_frames(&g->field, 1);
}

scorch_status scorch_draw_scene(scorch_game *game, int scene, uint8_t levels,
                                scorch_timeline *timeline) {
    if (!within(scene, SCORCH_SCENE_TITLE, SCORCH_SCENE_METER_STEP))
        return SCORCH_REFUSED;
    Game *g = game, undo;
    call_begin(g, &undo, timeline);
    switch (scene) {
    case SCORCH_SCENE_TITLE: draw_title(g); break;
    case SCORCH_SCENE_PARADE_START: start_parade(g); break;
    case SCORCH_SCENE_PARADE_STEP: advance_parade(g); break;
    case SCORCH_SCENE_METER_START: start_meter(g); break;
    case SCORCH_SCENE_METER_STEP: advance_meter(g, levels); break;
    }
    g->phase = SCORCH_PHASE_GAME_OVER; /* so that nobody plays on with what is left */
    return call_end(g, &undo);
}
