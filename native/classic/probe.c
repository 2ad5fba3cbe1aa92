#include "classic/probe.h"

#include "classic/ai/ai.h"
#include "classic/call.h"
#include "classic/economy.h"
#include "classic/fall.h"
#include "classic/gun.h"
#include "classic/round.h"
#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "engine/blast.h"
#include "engine/cast.h"
#include "engine/circle.h"
#include "engine/flight.h"
#include "engine/line.h"
#include "engine/soil.h"

static void fly(Game *g, int angle, int *results) {
    gun_load(g);
    Point end = flight_run(&g->field, (uint8_t)angle);
    results[0] = (uint8_t)g->field.shell.hit;
    results[1] = g->field.shell.force;
    results[2] = g->field.shell.angle;
    results[3] = end.x;
    results[4] = end.y;
}

static void plan(Game *g, int *results) {
    ai_plan_shot(g);
    results[0] = g->aim_angle;
}

static void run(Game *g, scorch_routine routine, const int *given, int *results) {
    Point at = point_at(given[0], given[1]), to = point_at(given[2], given[3]);
    switch (routine) {
    case SCORCH_PROBE_DRAW_TANKS: tanks_draw(g); break;
    case SCORCH_PROBE_DRAW_TANK: tank_draw(g, mover(g)); break;
    case SCORCH_PROBE_ERASE_TANK: tank_erase(g, mover(g)); break;
    case SCORCH_PROBE_LINE: line_draw(&g->field, at, to, (Ink)given[4]); break;
    case SCORCH_PROBE_MEASURE: results[0] = line_measure(&g->field, at, to); break;
    case SCORCH_PROBE_CIRCLE: circle_draw(&g->field, at, (uint8_t)given[2], (Ink)given[3]); break;
    case SCORCH_PROBE_HIT_TEST: results[0] = cast_find(&g->field, at.x, (uint8_t)at.y) + 1; break;
    case SCORCH_PROBE_BLAST: blast(&g->field, at, given[2]); break;
    case SCORCH_PROBE_DETONATE: gun_detonate(g, given[2], at); break;
    case SCORCH_PROBE_FLY: fly(g, given[0], results); break;
    case SCORCH_PROBE_SETTLE: soil_settle(&g->field); break;
    case SCORCH_PROBE_FALL: tank_fall(g, mover(g)); break;
    case SCORCH_PROBE_PLAN: plan(g, results); break;
    case SCORCH_PROBE_SHOP: ai_shop(g); break;
    case SCORCH_PROBE_PAY: economy_pay_round(g); break;
    case SCORCH_PROBE_RANK: economy_rank(g); break;
    case SCORCH_PROBE_WIND: round_change_wind(g); break;
    case SCORCH_PROBE_LAY_OUT: round_lay_out(g); break;
    }
}

scorch_status scorch_probe(scorch_game *game, scorch_routine routine, const int *arguments,
                           int *results, scorch_timeline *timeline) {
    Game undo;
    call_begin(game, &undo, timeline);
    run(game, routine, arguments, results);
    return call_end(game, &undo);
}
