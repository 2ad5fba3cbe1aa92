#include "engine/soil.h"

#include <string.h>

#include "engine/cast.h"
#include "engine/terrain.h"
#include "engine/text.h"

/* `ClearScreenSoilRange` */
void soil_clear_range(Field *f) {
    f->soil_left = SCORCH_WIDTH;
    f->soil_right = 0;
}

/* `SetFullScreenSoilRange`, which takes in column 320. */
void soil_range_everywhere(Field *f) {
    f->soil_left = 0;
    f->soil_right = SCORCH_WIDTH;
}

/* `CalculateExplosionRange`. A right end that is left of the screen counts as its right edge. */
void soil_widen_range(Field *f, int centre_x, int radius) {
    int left = (int16_t)(centre_x - radius), right = centre_x + radius;
    if (left < 0)
        left = 0;
    if (!column_on_screen(right))
        right = SCORCH_WIDTH - 1;
    if (left < f->soil_left)
        f->soil_left = (uint16_t)left;
    if (right > f->soil_right)
        f->soil_right = (uint16_t)right;
}

/* A column with gaps in it, none of which lies below `last_row`. */
typedef struct {
    int x, last_row;
} LooseColumn;

typedef struct {
    LooseColumn loose[SCORCH_WIDTH + 1];
    int loose_count;
    int columns_of_depth[SCORCH_HEIGHT];
} Survey;

/* A byte for each of a strip's columns, from the lowest: how many of these rows are sky. */
static uint64_t count_sky(const Field *f, int strip_x, int top, int end) {
    uint64_t counts = 0;
    for (int y = top; y < end; y++) {
        uint64_t pixels = f->screen.playfield[playfield_offset(strip_x, y)];
        counts += pixels * 0x8040201008040201u >> 7 & 0x0101010101010101u;
    }
    return counts;
}

/* All that `trickle` would do to these columns of a strip, when nobody sees in what order. */
static void pack_unseen(Field *f, int strip_x, uint8_t columns, int last_row) {
    int first_row = SCORCH_HEIGHT;
    uint8_t new_tops[SCORCH_HEIGHT + 1] = {0}, soil = 0;
    for (int x = strip_x; x < strip_x + 8; x++)
        if (columns & pixel_mask(x) && f->ground[x] < first_row)
            first_row = f->ground[x];
    uint64_t counts = count_sky(f, strip_x, first_row, last_row + 1);
    for (int x = strip_x; x < strip_x + 8; x++, counts >>= 8) {
        if (!(columns & pixel_mask(x)))
            continue;
        int top = first_row + (uint8_t)counts;
        clock_spend(f, (uint32_t)(top - f->ground[x]) * (COST_SOIL_MOVE + 2 * COST_PIXEL));
        f->ground[x] = (uint8_t)top;
        new_tops[top] |= pixel_mask(x);
    }
    for (int y = first_row; y <= last_row; y++) {
        uint8_t *pixels = &f->screen.playfield[playfield_offset(strip_x, y)];
        soil |= new_tops[y];
        *pixels = (uint8_t)((*pixels | columns) & ~soil);
    }
}

enum { RUN = 8 };

/* Whether a strip has these pixels in this row and in the RUN rows under it. */
static bool is_run_of(const Field *f, int strip_x, int top, uint8_t pixels) {
    const uint8_t *row = &f->screen.playfield[playfield_offset(strip_x, top)];
    unsigned differences = 0;
    for (size_t n = 0; n <= RUN; n++)
        differences |= row[n * SCORCH_ROW_BYTES] ^ pixels;
    return !differences;
}

/* Finds the top of each of a strip's columns that is in range, and whether it has gaps. */
static void survey_strip(Field *f, int strip_x, Survey *survey) {
    uint8_t tops[8], buried = 0, gaps = 0, unseen = 0;
    int last_gap_row = 0;
    memset(tops, SCORCH_HEIGHT, sizeof tops);
    int first = 0, last = BOTTOM_ROW;
    while (first + RUN <= last && is_run_of(f, strip_x, first, 0xff))
        first += RUN;
    while (last - RUN >= first && is_run_of(f, strip_x, last - RUN, 0))
        last -= RUN;
    for (int y = first; y <= last; y++) {
        uint8_t soil = ~f->screen.playfield[playfield_offset(strip_x, y)];
        if (soil == buried)
            continue;
        for (int column = 0; column < 8 && soil & ~buried; column++)
            tops[column] = soil & ~buried & pixel_mask(column) ? (uint8_t)y : tops[column];
        buried |= soil;
        gaps |= buried & ~soil;
        last_gap_row = y;
    }
    for (int x = strip_x; x < strip_x + 8; x++) {
        if (x < f->soil_left || x > f->soil_right)
            continue;
        uint8_t top = f->ground[x] = f->soil_front[x] = tops[x - strip_x];
        clock_spend(f, (top + 1u) * (COST_SOIL_SCAN + COST_PEEK));
        survey->columns_of_depth[top < BOTTOM_ROW ? BOTTOM_ROW - top : 0]++;
        /* Columns 0 and 320 are the same pixels, so each can open gaps in the other. */
        if (x % SCORCH_WIDTH == 0)
            survey->loose[survey->loose_count++] = (LooseColumn){x, BOTTOM_ROW};
        else if (!f->call.timeline)
            unseen |= gaps & pixel_mask(x);
        else if (gaps & pixel_mask(x))
            survey->loose[survey->loose_count++] = (LooseColumn){x, last_gap_row};
    }
    if (unseen)
        pack_unseen(f, strip_x, unseen, last_gap_row);
}

/* Each loose column looks one pixel further down, and fills a gap there with its top pixel. */
static void trickle(Field *f, Survey *survey) {
    bool moved = false;
    int still_loose = 0;
    for (int i = 0; i < survey->loose_count; i++) {
        LooseColumn column = survey->loose[i];
        if (f->soil_front[column.x] >= column.last_row)
            continue;
        survey->loose[still_loose++] = column;
        int y = ++f->soil_front[column.x];
        if (playfield_is_soil(f, column.x, y))
            continue;
        moved = true;
        clock_spend(f, COST_SOIL_MOVE);
        playfield_plot_unclipped(f, column.x, y, SOIL);
        playfield_plot_unclipped(f, column.x, f->ground[column.x]++, SKY);
    }
    survey->loose_count = still_loose;
    if (moved)
        sound_effect(f, EFFECT_SILENCE);
}

/* `SoilDown`. The original looks down every column to the bottom. Where there are no gaps to find,
 * the port only takes the time. */
static void fall_slowly(Field *f) {
    if (f->soil_left >= f->soil_right)
        return;
    Survey survey = {.loose_count = 0};
    for (int x = f->soil_left & ~7; x <= f->soil_right; x += 8)
        survey_strip(f, x, &survey);
    int columns = f->soil_right - f->soil_left + 1;
    for (int depth = 0, looking = columns; looking > 0; depth++) {
        looking -= survey.columns_of_depth[depth];
        clock_spend(f, (uint32_t)(columns * COST_SOIL_COLUMN + COST_KEY_CHECK +
                                  looking * (COST_SOIL_PROBE + COST_PEEK)));
        trickle(f, &survey);
    }
    for (int x = f->soil_left; x <= f->soil_right; x++)
        if (f->soil_front[x] < BOTTOM_ROW)
            f->soil_front[x] = BOTTOM_ROW;
}

/* Gives each of the strip's eight columns the height that its soil would pack down to. */
static void measure_strip(Field *f, int x) {
    uint64_t sky_counts = count_sky(f, x, 0, SCORCH_HEIGHT);
    for (int column = 0; column < 8; column++) {
        f->ground[x + column] = (uint8_t)(sky_counts >> 8 * column);
        clock_spend(f, f->ground[x + column] * COST_FAST_SOIL_SKY);
    }
    clock_spend(f, SCORCH_HEIGHT * COST_FAST_SOIL_ROW);
}

/* `CalcAndDrawMountains` */
static void fall_at_once(Field *f) {
    f->soil_left &= ~7;
    f->soil_right = (f->soil_right + 7) & ~7;
    for (int x = f->soil_left; x < f->soil_right; x += 8) {
        measure_strip(f, x);
        terrain_draw_strip(f, x, true);
        sound_effect(f, EFFECT_SILENCE);
    }
}

void soil_settle_with_actors(Field *f) {
    text_forget_captions(f);
    /* Column 320 is column 0 a row lower, and would leave this pixel hanging. */
    playfield_plot(f, 0, 0, SKY);
    if (f->conditions.fast_soil)
        fall_at_once(f);
    else
        fall_slowly(f);
    cast_of(f)->draw(f);
}

void soil_settle(Field *f) {
    cast_of(f)->erase(f);
    soil_settle_with_actors(f);
}
