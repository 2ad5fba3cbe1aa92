#include "engine/boxes.h"

#include "engine/blast.h"
#include "engine/cast.h"
#include "engine/playfield.h"

enum { STRIP_WIDTH = 8 };

static int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

static int right_of(const scorch_box *box) {
    return box->x + box->width - 1;
}

static int bottom_of(const scorch_box *box) {
    return box->y + box->height - 1;
}

/* How far `value` lies outside a span. */
static int gap(int value, int first, int last) {
    return value < first ? first - value : value > last ? value - last : 0;
}

static bool holds(const scorch_box *box, int x, int y) {
    return within(x, box->x, right_of(box)) && within(y, box->y, bottom_of(box));
}

/* Whether the box comes within `clearance` rows of the ground, in a column within reach of x. */
static bool is_low(const Field *f, const scorch_box *box, int x, int reach, int clearance) {
    for (int column = x - reach; column <= x + reach; column++)
        if (column_on_screen(column) && within(column, box->x, right_of(box)) &&
            f->ground[column] - bottom_of(box) <= clearance)
            return true;
    return false;
}

static Boxes *boxes_of(Field *f) {
    return f->call.actors;
}

static void mark(Field *f, scorch_mark_kind kind, Point at, int size) {
    scorch_outcome *outcome = boxes_of(f)->outcome;
    outcome->marks[outcome->mark_count++] = (scorch_mark){
        .kind = (uint8_t)kind, .at = at, .size = (uint16_t)size, .frame = scorch_field_frame(f)};
}

/* For the last mark. */
static void touch(Field *f, int box, int distance, int amount) {
    scorch_outcome *outcome = boxes_of(f)->outcome;
    outcome->touches[outcome->touch_count++] =
        (scorch_touch){(uint16_t)box, (int16_t)distance, (int16_t)amount};
    outcome->marks[outcome->mark_count - 1].touch_count++;
}

/* Of boxes that overlap, the first in the list. */
static int find(Field *f, int x, uint8_t y) {
    const Boxes *boxes = boxes_of(f);
    if (!column_on_screen(x) || y >= SCORCH_HEIGHT || !(boxes->strips[y] >> x / STRIP_WIDTH & 1))
        return NOBODY;
    for (int n = 0; n < boxes->count; n++)
        if (boxes->list[n].solid && holds(&boxes->list[n], x, y))
            return n;
    return NOBODY;
}

static void outline(Field *f, uint8_t tops[SCORCH_WIDTH]) {
    raise_tops(tops, 0, SCORCH_WIDTH - 1, boxes_of(f)->ceiling);
}

static bool strike(Field *f, int box, Point *impact) {
    mark(f, SCORCH_MARK_HIT, *impact, 0);
    touch(f, box, 0, 0);
    return false;
}

/* Every row of the step is tested, so that a warhead cannot fall through a flat box. */
static bool stop_warhead(Field *f, int last_row, Point at, Point *burst) {
    clock_spend(f, f->call.search_cost);
    for (int y = clamp(last_row, 0, at.y); y <= at.y && y < f->ground[at.x]; y++) {
        int box = find(f, at.x, (uint8_t)y);
        if (box != NOBODY) {
            *burst = point_at(at.x, y);
            strike(f, box, burst);
            return true;
        }
    }
    return false;
}

static void note_split(Field *f) {
    boxes_of(f)->outcome->ending = SCORCH_ENDING_SPLIT;
}

/* Rounded down, and no more than `limit`. */
static int distance_to(const scorch_box *box, Point from, int limit) {
    int dx = gap(from.x, box->x, right_of(box)), dy = gap(from.y, box->y, bottom_of(box));
    int distance = dx > dy ? dx : dy;
    while (distance < limit && (distance + 1) * (distance + 1) <= dx * dx + dy * dy)
        distance++;
    return distance < limit ? distance : limit;
}

/* A blast is as round as it looks, where the classic game's is square. */
static void touch_by_blast(Field *f, Point centre, int radius) {
    const Boxes *boxes = boxes_of(f);
    mark(f, SCORCH_MARK_BLAST, centre, radius);
    for (int n = 0; n < boxes->count; n++) {
        int distance = distance_to(&boxes->list[n], centre, radius);
        if (distance < radius)
            touch(f, n, distance, blast_damage(radius, distance));
    }
}

/* The flames stand on the ground, so a flier burns only if it is hit. */
static void touch_by_fire(Field *f, Point centre, int damage) {
    enum { REACH = FIRE_REACH + HALF_FLAME, FLAME_HEIGHT = 3 * HALF_FLAME };
    const Boxes *boxes = boxes_of(f);
    mark(f, SCORCH_MARK_BURN, centre, REACH);
    for (int n = 0; n < boxes->count; n++) {
        const scorch_box *box = &boxes->list[n];
        if (holds(box, centre.x, centre.y) || is_low(f, box, centre.x, REACH, FLAME_HEIGHT))
            touch(f, n, gap(centre.x, box->x, right_of(box)), damage);
    }
}

static void touch_by_beam(Field *f, Point end, int box, int damage) {
    mark(f, SCORCH_MARK_BEAM, end, 0);
    if (box != NOBODY)
        touch(f, box, 0, damage);
}

/* Boxes on the ground go to the end of the reach, except one that the push comes from. */
static void touch_by_push(Field *f, Point from, int reach) {
    const Boxes *boxes = boxes_of(f);
    mark(f, SCORCH_MARK_PUSH, from, reach);
    for (int n = 0; n < boxes->count; n++) {
        const scorch_box *box = &boxes->list[n];
        if (holds(box, from.x, from.y) || !is_low(f, box, from.x, reach - 1, 1))
            continue;
        int distance = gap(from.x, box->x, right_of(box));
        bool leftwards = box->x + right_of(box) < 2 * from.x;
        touch(f, n, distance, leftwards ? distance - reach : reach - distance);
    }
}

/* Boxes are not in the playfield. */
static void stay(Field *f) {
    (void)f;
}

static void stay_down(Field *f, int height) {
    (void)f, (void)height;
}

/* A kerb runs along each edge, and stops whatever rolls there. */
static uint8_t kerb(Field *f, int x) {
    uint8_t edge = f->ground[clamp(x, 0, SCORCH_WIDTH - 1)];
    return edge > 0 ? edge - 1 : 0;
}

static const Cast BOXES = {
    .find = find,
    .outline = outline,
    .stop_warhead = stop_warhead,
    .after_warheads = note_split,
    .strike = strike,
    .blast = touch_by_blast,
    .burn = touch_by_fire,
    .beam = touch_by_beam,
    .jump = stay_down,
    .push = touch_by_push,
    .erase = stay,
    .draw = stay,
    .stray_height = kerb,
};

bool boxes_are_valid(const scorch_box *list, int count) {
    enum { REACH = SCORCH_BOX_REACH };
    if (!within(count, 0, SCORCH_MAX_BOXES))
        return false;
    for (int n = 0; n < count; n++)
        if (!within(list[n].x, -REACH, REACH) || !within(list[n].y, -REACH, REACH) ||
            !within(list[n].width, 1, REACH) || !within(list[n].height, 1, REACH))
            return false;
    return true;
}

/* Most pixels of a flight are near no box, and the strips tell so at once. */
static void note_strips(Boxes *boxes, const scorch_box *box) {
    int first = clamp(box->x, 0, SCORCH_WIDTH - 1) / STRIP_WIDTH;
    int last = clamp(right_of(box), 0, SCORCH_WIDTH - 1) / STRIP_WIDTH;
    uint64_t strips = (UINT64_C(2) << last) - (UINT64_C(1) << first);
    for (int y = box->y > 0 ? box->y : 0; y <= bottom_of(box) && y < SCORCH_HEIGHT; y++)
        boxes->strips[y] |= strips;
    if (box->y <= boxes->ceiling)
        boxes->ceiling = box->y - 1;
}

/* A shell takes as long as in a game of two, however many boxes there are. */
scorch_call boxes_cast(Boxes *boxes, const scorch_box *list, int count, scorch_outcome *outcome) {
    *boxes = (Boxes){.list = list, .count = count, .outcome = outcome, .ceiling = SCORCH_HEIGHT};
    for (int n = 0; n < count; n++)
        if (list[n].solid)
            note_strips(boxes, &list[n]);
    return (scorch_call){.cast = &BOXES, .actors = boxes, .search_cost = 2 * COST_HIT_TEST};
}
