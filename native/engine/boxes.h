/* The modes' cast: boxes that stand still, and only note what touches them. */
#ifndef ENGINE_BOXES_H
#define ENGINE_BOXES_H

#include "engine/field.h"
#include "engine/scorch_engine.h"

typedef struct {
    const scorch_box *list;
    int count;
    scorch_outcome *outcome;
    int ceiling;
    uint64_t strips[SCORCH_HEIGHT]; /* for each row, a bit for every 8 columns with a solid box */
} Boxes;

bool boxes_are_valid(const scorch_box *list, int count);

/* Fills in `boxes`, which must last as long as the call that this returns. */
scorch_call boxes_cast(Boxes *boxes, const scorch_box *list, int count, scorch_outcome *outcome);

#endif
