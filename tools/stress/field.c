/* Random calls of the kind that modes make, within their limits and beyond. */
#include <stdlib.h>
#include <string.h>

#include "engine/scorch_engine.h"
#include "stress.h"

enum { SHOTS = 40 };

typedef struct {
    scorch_shot shot;
    scorch_box *boxes;
    int count;
} Trial;

static scorch_shot random_shot(Dice *dice) {
    scorch_shot shot = {.weapon = (uint8_t)below(dice, WEAPON_KINDS)};
    scorch_sizes sizes = scorch_weapon_sizes(shot.weapon);
    shot.size = (uint16_t)random_between_ends(dice, sizes.least, sizes.most);
    shot.origin.x = (int16_t)random_between_ends(dice, 0, SCORCH_WIDTH - 1);
    shot.origin.y = (int16_t)random_between_ends(dice, 0, SCORCH_HEIGHT - 1);
    shot.angle = (int16_t)(below(dice, 2 * SCORCH_MAX_ANGLE + 1) - SCORCH_MAX_ANGLE);
    shot.angle = (int16_t)PICK(dice, shot.angle, shot.angle, shot.angle, 0, 90, -90, 180, -180);
    shot.force = (uint16_t)random_between_ends(dice, 0, SCORCH_MAX_FORCE);
    shot.delivery = (uint8_t)PICK(dice, SCORCH_FIRED, SCORCH_FIRED, SCORCH_SET_OFF, SCORCH_TRACED);
    scorch_conditions *conditions = &shot.conditions;
    conditions->wind = (int16_t)random_between_ends(dice, -SCORCH_MAX_WIND, SCORCH_MAX_WIND);
    conditions->gravity =
        (uint8_t)random_between_ends(dice, SCORCH_MIN_GRAVITY, SCORCH_MAX_GRAVITY);
    conditions->walls = (uint8_t)below(dice, SCORCH_WALLS_BOXY + 1);
    conditions->delay = (uint8_t)random_between_ends(dice, 1, UINT8_MAX);
    conditions->fast_soil = one_in(dice, 2);
    if (one_in(dice, 10)) {
        int offset = below(dice, offsetof(scorch_shot, conditions.fast_soil));
        ((uint8_t *)&shot)[offset] = (uint8_t)PICK(dice, 0, 1, 4, 9, 33, 127, 128, 255);
    }
    return shot;
}

static scorch_box random_box(Dice *dice, bool extreme) {
    enum { REACH = SCORCH_BOX_REACH };
    scorch_box box = {.solid = !one_in(dice, 4)};
    box.x = (int16_t)(extreme ? random_between_ends(dice, -REACH, REACH) : below(dice, 340) - 20);
    box.y = (int16_t)(extreme ? random_between_ends(dice, -REACH, REACH) : below(dice, 220) - 20);
    box.width = (int16_t)random_between_ends(dice, 1, extreme ? REACH : 20);
    box.height = (int16_t)random_between_ends(dice, 1, extreme ? REACH : 20);
    return box;
}

/* Boxes that all cover the screen make the most marks and touches that there can be. */
static Trial random_trial(Dice *dice) {
    Trial trial = {.shot = random_shot(dice)};
    trial.count = PICK(dice, 0, 1, 1, 6, 6, 100, 100, 100, SCORCH_MAX_BOXES, SCORCH_MAX_BOXES + 1);
    trial.boxes = malloc((size_t)trial.count * sizeof *trial.boxes);
    bool covering = one_in(dice, 10);
    for (int n = 0; n < trial.count; n++) {
        bool extreme = one_in(dice, 50);
        trial.boxes[n] =
            covering ? (scorch_box){-9, -9, 400, 400, true} : random_box(dice, extreme);
    }
    return trial;
}

static uint64_t digest_outcome(uint64_t digest, const scorch_outcome *outcome, int boxes) {
    int touches = 0;
    REQUIRE(outcome->mark_count <= SCORCH_MAX_MARKS);
    for (int n = 0; n < outcome->mark_count; n++) {
        const scorch_mark *mark = &outcome->marks[n];
        const int figures[] = {mark->kind, mark->at.x, mark->at.y, mark->size, (int)mark->frame};
        digest = DIGEST(digest, figures);
        touches += mark->touch_count;
    }
    REQUIRE(touches == outcome->touch_count);
    for (int n = 0; n < touches; n++) {
        REQUIRE(outcome->touches[n].box < boxes);
        digest = DIGEST(digest, outcome->touches[n]);
    }
    const int figures[] = {outcome->ending, outcome->impact.x,       outcome->impact.y,
                           outcome->box,    outcome->reshaped_start, outcome->reshaped_end};
    return DIGEST(digest, figures);
}

/* Returns the digest of the field and the outcome, or 0 if the call changed nothing. Each buffer is
 * exactly as large as it has to be, so that ASan sees one entry too many. */
static uint64_t resolve(scorch_field *field, const Trial *trial, scorch_timeline *timeline,
                        Tally *tally) {
    const scorch_field before = *field;
    size_t room = (size_t)trial->count * SCORCH_MAX_MARKS;
    scorch_outcome outcome = {.touches = malloc(room * sizeof(scorch_touch))};
    scorch_status status =
        scorch_field_resolve(field, &trial->shot, trial->boxes, trial->count, &outcome, timeline);
    uint64_t digest = digest_field(0, field);
    if (status != SCORCH_OK || trial->shot.delivery == SCORCH_TRACED)
        REQUIRE(digest == digest_field(0, &before));
    if (status == SCORCH_OK && timeline)
        check_timeline(timeline, &before, field);
    digest = status == SCORCH_OK ? digest_outcome(digest, &outcome, trial->count) : 0;
    if (!timeline) {
        tally->field_shots += status == SCORCH_OK;
        tally->field_refusals += status == SCORCH_REFUSED;
        tally->touches += outcome.touch_count;
    }
    free(outcome.touches);
    return digest;
}

/* First with no room for events, to learn how much it takes. */
static uint64_t record(scorch_field *field, const Trial *trial, Tally *tally) {
    scorch_timeline timeline = {0};
    uint64_t digest = resolve(field, trial, &timeline, tally);
    if (timeline.count > 0) {
        timeline.capacity = timeline.count;
        timeline.events = malloc(timeline.capacity * sizeof(scorch_event));
        digest = resolve(field, trial, &timeline, tally);
        free(timeline.events);
    }
    return digest;
}

static void set_the_scene(Dice *dice, scorch_field *field, Tally *tally) {
    uint8_t heights[SCORCH_WIDTH];
    int ledges[3];
    scorch_surround surround;
    random_heights(dice, heights, 0);
    heights[SCORCH_WIDTH - 1] += one_in(dice, 5);
    for (int n = 0; n < COUNT_OF(ledges); n++)
        ledges[n] = below(dice, SCORCH_WIDTH + 20) - 10;
    int roughness = below(dice, SCORCH_ROUGHNESSES + 2) - 1;
    scorch_status status =
        one_in(dice, 2) ? scorch_field_lay_out(field, heights, NULL)
                        : scorch_field_generate(field, roughness, ledges, COUNT_OF(ledges), NULL);
    tally->field_refusals += status == SCORCH_REFUSED;
    memset(&surround, below(dice, 256), sizeof surround);
    REQUIRE(scorch_field_show(field, &surround, NULL) == SCORCH_OK);
    int frames = PICK(dice, -1, 0, 1, SCORCH_MAX_WAIT, SCORCH_MAX_WAIT + 1);
    tally->field_refusals += scorch_field_wait(field, frames) == SCORCH_REFUSED;
}

uint64_t play_field(Dice *dice, const scorch_art *art, uint64_t digest, Tally *tally) {
    scorch_field field;
    REQUIRE(scorch_field_start(&field, roll(dice), art) == SCORCH_OK);
    for (int shot = 0; shot < SHOTS; shot++) {
        if (one_in(dice, shot == 0 ? 1 : 15))
            set_the_scene(dice, &field, tally);
        Trial trial = random_trial(dice);
        scorch_field twin = field;
        uint64_t result = resolve(&field, &trial, NULL, tally);
        if (one_in(dice, 8))
            REQUIRE(record(&twin, &trial, tally) == result);
        digest = DIGEST(digest, result);
        free(trial.boxes);
        for (int x = 0; x < SCORCH_WIDTH; x++)
            REQUIRE(field.ground[x] <= SCORCH_HEIGHT);
    }
    REQUIRE(memcmp(&field.art, art, sizeof *art) == 0);
    return digest;
}
