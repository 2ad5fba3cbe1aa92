#include "step.h"

void step_begin(Step *step, const Match *match, scorch_timeline *timeline) {
    step->match = *match;
    step->timeline = timeline;
    if (timeline)
        timeline->count = 0;
}

scorch_status step_commit(const Step *step, Match *match) {
    if (step->timeline && step->timeline->count > step->timeline->capacity)
        return SCORCH_TIMELINE_FULL;
    *match = step->match;
    return SCORCH_OK;
}
