#include "classic/billboard.h"

#include <string.h>

#include "classic/status.h"
#include "engine/text.h"

enum { COLUMNS = 14, LEFT = SCORCH_WIDTH / 2 - 32, NOTICE_TOP = 4, RESULTS_TOP = 68 };

/* The small font keeps the pieces of a frame in these punctuation marks' places. */
static const char TOP_EDGE[] = "(%%%%%%%%%%%%)";
static const char SIDES[] = "#            #";
static const char BOTTOM_EDGE[] = "*%%%%%%%%%%%%+";
static const char BLANK[] = "              ";

static scorch_line row_of(const char *text) {
    scorch_line row = {.length = COLUMNS};
    for (int i = 0; i < COLUMNS; i++)
        row.text[i] = screen_code(text[i]);
    return row;
}

static void draw_row(Game *g, scorch_line row, int y) {
    text_draw(&g->field, &row, LEFT, (uint8_t)y, SOIL);
}

static void draw_notice(Game *g, const char *top, const char *text, const char *bottom) {
    const char *rows[] = {top, text, bottom};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        scorch_line row = row_of(rows[i]);
        text_draw_glyphs(&g->field, &row, LEFT, (uint8_t)(NOTICE_TOP + i * GLYPH_SIZE), SOIL);
    }
}

/* A notice is one caption from first to last, however it blinks. */
static void caption_notice(Game *g, const char *text) {
    scorch_line row = row_of(text);
    text_set_caption(&g->field, &row, LEFT, NOTICE_TOP + GLYPH_SIZE, SOIL);
}

void billboard_remove(Game *g) {
    draw_notice(g, BLANK, BLANK, BLANK);
    caption_notice(g, BLANK);
}

/* `DisplaySeppuku` */
void billboard_flash_seppuku(Game *g) {
    static const char text[] = "#  SEPPUKU!  #";
    caption_notice(g, text);
    for (int flash = 0; flash < 20; flash++) {
        draw_notice(g, TOP_EDGE, text, BOTTOM_EDGE);
        draw_notice(g, BLANK, BLANK, BLANK);
    }
    caption_notice(g, BLANK);
}

/* `AreYouSure` */
void billboard_ask_to_quit(Game *g) {
    static const char text[] = "# SURE?  Y/N #";
    caption_notice(g, text);
    draw_notice(g, TOP_EDGE, text, BOTTOM_EDGE);
}

static int result_rows(const Game *g) {
    return g->setup.options.teams ? 2 : player_count(g);
}

/* `RoundOverSprites`, and `DisplayResults` as far as its look at the round's number. */
void billboard_begin_results(Game *g) {
    screen_put(&g->field, &g->field.screen.panel_end, 125 + 6 * result_rows(g));
    draw_row(g, row_of(TOP_EDGE), RESULTS_TOP);
}

static scorch_line heading_row(Game *g) {
    if (is_last_round(g)) {
        sound_tune(&g->field, TUNE_ROUND_OVER);
        return row_of("# GAME  OVER #");
    }
    scorch_line row = row_of("# ROUND:     #");
    status_format_number(g, &row.text[9], 2, g->round);
    return row;
}

static scorch_line score_row(Game *g, const scorch_side *side) {
    scorch_line row = row_of(SIDES);
    status_format_number(g, &row.text[8], 5, side->points);
    memcpy(&row.text[1], side->name, SCORCH_NAME_LENGTH);
    row.text[9] = screen_code(':');
    return row;
}

/* Rows of text stand six pixels apart, so each overlaps half of the empty row above it. */
static int draw_spaced_row(Game *g, scorch_line row, int y) {
    draw_row(g, row, y);
    draw_row(g, row_of(SIDES), y + GLYPH_SIZE);
    return y + 6;
}

/* The rest of `DisplayResults` */
void billboard_finish_results(Game *g) {
    int y = draw_spaced_row(g, heading_row(g), RESULTS_TOP + GLYPH_SIZE);
    y = draw_spaced_row(g, row_of("#  RESULTS   #"), y);
    const uint8_t *worst_first = &g->order[g->setup.options.teams ? SCORCH_MAX_PLAYERS : 0];
    for (int place = result_rows(g) - 1; place >= 0; place--)
        y = draw_spaced_row(g, score_row(g, &g->sides[worst_first[place]]), y);
    draw_row(g, row_of(BOTTOM_EDGE), y - 2);
}
