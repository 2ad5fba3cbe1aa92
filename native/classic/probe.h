/* For tests only: runs one routine of the core on a game that the caller has arranged. Nothing is
 * checked, so the state and the arguments must be such as the game could give that routine. */
#ifndef CLASSIC_PROBE_H
#define CLASSIC_PROBE_H

#include "classic/scorch.h"

/* Each with its arguments, and after a semicolon its results. A tank is always the mover. */
typedef enum {
    SCORCH_PROBE_DRAW_TANKS,
    SCORCH_PROBE_DRAW_TANK,
    SCORCH_PROBE_ERASE_TANK,
    SCORCH_PROBE_LINE,     /* x, y, to x, to y, ink */
    SCORCH_PROBE_MEASURE,  /* x, y, to x, to y; distance */
    SCORCH_PROBE_CIRCLE,   /* x, y, radius, ink */
    SCORCH_PROBE_HIT_TEST, /* x, y; seat + 1, or 0 */
    SCORCH_PROBE_BLAST,    /* x, y, radius */
    SCORCH_PROBE_DETONATE, /* x, y, weapon */
    SCORCH_PROBE_FLY,      /* angle; what it hit, force, angle, and if it hit, x and y */
    SCORCH_PROBE_SETTLE,
    SCORCH_PROBE_FALL,
    SCORCH_PROBE_PLAN, /* ; angle */
    SCORCH_PROBE_SHOP,
    SCORCH_PROBE_PAY,
    SCORCH_PROBE_RANK,
    SCORCH_PROBE_WIND,
    SCORCH_PROBE_LAY_OUT,
} scorch_routine;

enum { SCORCH_PROBE_VALUES = 5 };

scorch_status scorch_probe(scorch_game *game, scorch_routine routine, const int *arguments,
                           int *results, scorch_timeline *timeline);

#endif
