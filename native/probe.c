#include "probe.h"

#include "ai/ai.h"
#include "blast.h"
#include "circle.h"
#include "economy.h"
#include "fall.h"
#include "flight.h"
#include "line.h"
#include "round.h"
#include "soil.h"
#include "tank.h"
#include "tank_picture.h"
#include "weapons/weapons.h"

static void fly(Match *m, int angle, int *results) {
    Point end = flight_run(m, (uint8_t)angle);
    results[0] = m->shell.hit;
    results[1] = m->shell.force;
    results[2] = m->shell.angle;
    results[3] = end.x;
    results[4] = end.y;
}

static void plan(Match *m, int *results) {
    ai_plan_shot(m);
    results[0] = m->aim_angle;
}

static void run(Match *m, scorch_routine routine, const int *given, int *results) {
    Point at = point_at(given[0], given[1]), to = point_at(given[2], given[3]);
    switch (routine) {
    case SCORCH_PROBE_DRAW_TANKS: tanks_draw(m); break;
    case SCORCH_PROBE_DRAW_TANK: tank_draw(m, mover(m)); break;
    case SCORCH_PROBE_ERASE_TANK: tank_erase(m, mover(m)); break;
    case SCORCH_PROBE_LINE: line_draw(m, at, to, (Ink)given[4]); break;
    case SCORCH_PROBE_MEASURE: results[0] = line_measure(m, at, to); break;
    case SCORCH_PROBE_CIRCLE: circle_draw(m, at, (uint8_t)given[2], (Ink)given[3]); break;
    case SCORCH_PROBE_HIT_TEST: results[0] = tank_at(m, at.x, (uint8_t)at.y) + 1; break;
    case SCORCH_PROBE_BLAST: blast(m, at, given[2]); break;
    case SCORCH_PROBE_DETONATE: weapon_detonate(m, given[2], at); break;
    case SCORCH_PROBE_FLY: fly(m, given[0], results); break;
    case SCORCH_PROBE_SETTLE: soil_settle(m); break;
    case SCORCH_PROBE_FALL: tank_fall(m, mover(m)); break;
    case SCORCH_PROBE_PLAN: plan(m, results); break;
    case SCORCH_PROBE_SHOP: ai_shop(m); break;
    case SCORCH_PROBE_PAY: economy_pay_round(m); break;
    case SCORCH_PROBE_RANK: economy_rank(m); break;
    case SCORCH_PROBE_WIND: round_change_wind(m); break;
    case SCORCH_PROBE_LAY_OUT: round_lay_out(m); break;
    }
}

scorch_status scorch_probe(scorch_match *match, scorch_routine routine, const int *arguments,
                           int *results, scorch_timeline *timeline) {
    Step step;
    step_begin(&step, match, timeline);
    run(&step.match, routine, arguments, results);
    return step_commit(&step, match);
}
