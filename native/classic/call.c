#include "classic/call.h"

#include "classic/harm.h"
#include "classic/speech.h"
#include "classic/strays.h"
#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "engine/cast.h"

static int find(Field *f, int x, uint8_t y) {
    return tank_at(game_of(f), x, y);
}

static void outline(Field *f, uint8_t tops[SCORCH_WIDTH]) {
    tanks_outline(game_of(f), tops);
}

/* A warhead is tested only where its step ends, and goes off on the ground under the tank. */
static bool stop_warhead(Field *f, int last_row, Point at, Point *burst) {
    (void)last_row, (void)burst;
    return cast_find(f, at.x, (uint8_t)at.y) != NOBODY;
}

static void end_taunt(Field *f) {
    speech_show_line(game_of(f), mover(game_of(f)), SKY);
}

static void erase(Field *f) {
    tanks_erase(game_of(f));
}

static void draw(Field *f) {
    tanks_draw(game_of(f));
}

static const Cast TANKS = {
    .find = find,
    .outline = outline,
    .stop_warhead = stop_warhead,
    .after_warheads = end_taunt,
    .strike = harm_strike,
    .blast = harm_blast,
    .burn = harm_burn,
    .beam = harm_beam,
    .jump = harm_jump,
    .push = harm_push,
    .erase = erase,
    .draw = draw,
    .stray_height = stray_height,
    .raise_stray_height = raise_stray_height,
    .stray_sine = stray_sine,
};

void call_begin(Game *g, Game *undo, scorch_timeline *timeline) {
    uint32_t search_cost = (uint32_t)player_count(g) * COST_HIT_TEST;
    scorch_call call = {.timeline = timeline, .cast = &TANKS, .search_cost = search_cost};
    field_begin_call(&g->field, call, undo, sizeof *g);
}

scorch_status call_end(Game *g, const Game *undo) {
    return field_end_call(&g->field, undo, sizeof *g);
}
