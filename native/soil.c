#include "soil.h"

#include "tank_picture.h"
#include "terrain.h"
#include "text.h"

/* `ClearScreenSoilRange` */
void soil_clear_range(Match *m) {
    m->soil_left = SCORCH_WIDTH;
    m->soil_right = 0;
}

/* `SetFullScreenSoilRange`, which takes in column 320. */
void soil_range_everywhere(Match *m) {
    m->soil_left = 0;
    m->soil_right = SCORCH_WIDTH;
}

/* `CalculateExplosionRange`. A right end that is left of the screen counts as its right edge. */
void soil_widen_range(Match *m, int centre_x, int radius) {
    int left = (int16_t)(centre_x - radius), right = centre_x + radius;
    if (left < 0)
        left = 0;
    if (!column_on_screen(right))
        right = SCORCH_WIDTH - 1;
    if (left < m->soil_left)
        m->soil_left = (uint16_t)left;
    if (right > m->soil_right)
        m->soil_right = (uint16_t)right;
}

static uint8_t find_top(Match *m, int x) {
    const uint8_t *byte = playfield_byte(m, x, 0), mask = pixel_mask(x);
    int y = 0;
    while (y < SCORCH_HEIGHT && byte[y * SCORCH_ROW_BYTES] & mask)
        y++;
    clock_spend(m, (uint32_t)(y + 1) * (COST_SOIL_SCAN + COST_PEEK));
    return (uint8_t)y;
}

/* Each column looks one pixel further down, and fills a gap there with its top pixel. Returns
 * false once all have reached the bottom. */
static bool trickle(Match *m) {
    bool looking = false, moved = false;
    for (int x = m->soil_left; x <= m->soil_right; x++) {
        clock_spend(m, COST_SOIL_COLUMN);
        if (m->soil_front[x] >= BOTTOM_ROW)
            continue;
        looking = true;
        clock_spend(m, COST_SOIL_PROBE);
        int y = ++m->soil_front[x];
        if (playfield_is_soil(m, x, y))
            continue;
        moved = true;
        clock_spend(m, COST_SOIL_MOVE);
        playfield_plot_unclipped(m, x, y, SOIL);
        playfield_plot_unclipped(m, x, m->ground[x]++, SKY);
    }
    clock_spend(m, COST_KEY_CHECK);
    if (moved)
        sound_effect(m, EFFECT_SILENCE);
    return looking;
}

/* `SoilDown` */
static void fall_slowly(Match *m) {
    if (m->soil_left >= m->soil_right)
        return;
    for (int x = m->soil_left; x <= m->soil_right; x++)
        m->ground[x] = m->soil_front[x] = find_top(m, x);
    while (trickle(m))
        continue;
}

/* Gives each of the strip's eight columns the height that its soil would pack down to. */
static void measure_strip(Match *m, int x) {
    uint8_t sky[8] = {0};
    for (int y = 0; y < SCORCH_HEIGHT; y++) {
        uint8_t byte = *playfield_byte(m, x, y);
        for (int column = 0; column < 8; column++)
            sky[column] += (byte & pixel_mask(column)) != 0;
    }
    for (int column = 0; column < 8; column++) {
        m->ground[x + column] = sky[column];
        clock_spend(m, sky[column] * COST_FAST_SOIL_SKY);
    }
    clock_spend(m, SCORCH_HEIGHT * COST_FAST_SOIL_ROW);
}

/* `CalcAndDrawMountains` */
static void fall_at_once(Match *m) {
    m->soil_left &= ~7;
    m->soil_right = (m->soil_right + 7) & ~7;
    for (int x = m->soil_left; x < m->soil_right; x += 8) {
        measure_strip(m, x);
        terrain_draw_strip(m, x, true);
        sound_effect(m, EFFECT_SILENCE);
    }
}

void soil_settle_with_tanks(Match *m) {
    text_forget_captions(m);
    /* Column 320 is column 0 a row lower, and would leave this pixel hanging. */
    playfield_plot(m, 0, 0, SKY);
    if (m->setup.options.fast_soil)
        fall_at_once(m);
    else
        fall_slowly(m);
    tanks_draw(m);
}

void soil_settle(Match *m) {
    tanks_erase(m);
    soil_settle_with_tanks(m);
}
