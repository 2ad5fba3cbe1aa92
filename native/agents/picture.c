#include "agents/picture.h"

#include <string.h>

enum {
    WIDTH = SCORCH_PICTURE_WIDTH,
    HEIGHT = SCORCH_PICTURE_HEIGHT,
    LEFT = 8,
    STATUS_TOP = 8,
    FIELD_TOP = 34,
    LETTER_HEIGHT = 8,
    INVERSE = 0x80,
    HUE = 0xf0,
};

typedef struct {
    const scorch_style *style;
    uint8_t *picture;
    size_t channels;
    int colours;                /* the pair that `nibbles` holds */
    uint8_t nibbles[16][4 * 3]; /* the pixels of any four bits */
} Brush;

static inline uint8_t *pixel_at(const Brush *brush, int x, int y) {
    return brush->picture + (size_t)(y * WIDTH + x) * brush->channels;
}

/* Sizes that the compiler knows are copied much faster. */
static inline void put(const Brush *brush, uint8_t *to, const uint8_t *from, size_t pixels) {
    if (brush->channels == 1)
        memcpy(to, from, pixels);
    else
        memcpy(to, from, 3 * pixels);
}

static void dip(Brush *brush, uint8_t clear, uint8_t set) {
    if (brush->colours == (clear << 8 | set))
        return;
    brush->colours = clear << 8 | set;
    for (int bits = 0; bits < 16; bits++)
        for (size_t n = 0; n < 4; n++)
            put(brush, &brush->nibbles[bits][n * brush->channels],
                brush->style->pixels[bits << n & 8 ? set : clear], 1);
}

static inline void paint_byte(const Brush *brush, int x, int y, uint8_t bits) {
    put(brush, pixel_at(brush, x, y), brush->nibbles[bits >> 4], 4);
    put(brush, pixel_at(brush, x + 4, y), brush->nibbles[bits & 15], 4);
}

static void paint_status(Brush *brush, const scorch_screen *screen) {
    for (int at = 0; at < SCORCH_STATUS_BYTES; at++) {
        uint8_t code = screen->status[at];
        const uint8_t *glyph = &brush->style->font[code % INVERSE * LETTER_HEIGHT];
        int x = LEFT + at % SCORCH_ROW_BYTES * 8;
        int top = STATUS_TOP + at / SCORCH_ROW_BYTES * LETTER_HEIGHT;
        for (int row = 0; row < LETTER_HEIGHT; row++)
            paint_byte(brush, x, top + row, code & INVERSE ? (uint8_t)~glyph[row] : glyph[row]);
    }
}

/* It shows on the border too. On the playfield, the sky takes only its hue. */
static void paint_patch(const Brush *brush, const scorch_screen *screen, scorch_patch patch) {
    for (int y = patch.top; y < patch.bottom && y < HEIGHT - FIELD_TOP; y++) {
        for (int x = patch.left; x < patch.right && x < WIDTH - LEFT; x++) {
            bool is_sky = x >= 0 && x < SCORCH_WIDTH && y >= 0 && y < SCORCH_HEIGHT &&
                          screen->playfield[y * SCORCH_ROW_BYTES + x / 8] & 0x80 >> x % 8;
            int colour = is_sky ? (patch.colour & HUE) | brush->style->sky[y] : patch.colour;
            if (x >= -LEFT && y >= -FIELD_TOP)
                put(brush, pixel_at(brush, LEFT + x, FIELD_TOP + y), brush->style->pixels[colour],
                    1);
        }
    }
}

void scorch_paint(const scorch_screen *screen, const scorch_style *style, scorch_colours colours,
                  const scorch_patch *patches, int count, uint8_t *picture) {
    Brush brush = {.style = style, .picture = picture, .channels = style->channels, .colours = -1};
    dip(&brush, colours.border, colours.border);
    for (int x = 0; x < WIDTH; x += 8)
        paint_byte(&brush, x, 0, 0);
    for (int y = 1; y < HEIGHT; y++)
        memcpy(pixel_at(&brush, 0, y), brush.picture, WIDTH * brush.channels);
    dip(&brush, colours.paper, colours.ink);
    paint_status(&brush, screen);
    for (int y = 0; y < SCORCH_HEIGHT; y++) {
        uint8_t ground = brush.style->ground[y];
        dip(&brush, ground, (ground & HUE) | brush.style->sky[y]);
        for (int byte = 0; byte < SCORCH_ROW_BYTES; byte++)
            paint_byte(&brush, LEFT + 8 * byte, FIELD_TOP + y,
                       screen->playfield[y * SCORCH_ROW_BYTES + byte]);
    }
    for (int n = 0; n < count; n++)
        paint_patch(&brush, screen, patches[n]);
    dip(&brush, colours.bedrock, colours.bedrock);
    for (int x = 0; x < SCORCH_WIDTH; x += 8)
        paint_byte(&brush, LEFT + x, FIELD_TOP + SCORCH_HEIGHT, 0);
}

void scorch_shrink(const uint8_t *picture, uint8_t *small, int width, int height) {
    int edges[WIDTH + 1], narrow = WIDTH / width;
    for (int x = 0; x <= width; x++)
        edges[x] = x * WIDTH / width;
    for (int y = 0; y < height; y++) {
        int rows = (y + 1) * HEIGHT / height - y * HEIGHT / height;
        uint16_t columns[WIDTH] = {0};
        for (int row = 0; row < rows; row++, picture += WIDTH)
            for (size_t x = 0; x < WIDTH; x++)
                columns[x] += picture[x];
        uint32_t totals[WIDTH + 1], total = totals[0] = 0;
        for (int x = 0; x < WIDTH; x++)
            totals[x + 1] = total += columns[x];
        /* What a pixel weighs, in a box of `narrow` columns or of one more. 1 is 2 to the 32nd. */
        uint64_t one = UINT64_C(1) << 32;
        uint64_t weights[] = {one / (unsigned)(rows * narrow),
                              one / (unsigned)(rows * (narrow + 1))};
        for (int x = 0; x < width; x++) {
            uint64_t weight = weights[edges[x + 1] - edges[x] - narrow];
            *small++ =
                (uint8_t)(((totals[edges[x + 1]] - totals[edges[x]]) * weight + one / 2) >> 32);
        }
    }
}
