/* The native view of a battle, for programs that need thousands a second. The caller chooses every
 * colour. */
#ifndef AGENTS_PICTURE_H
#define AGENTS_PICTURE_H

#include "engine/state.h"

enum { SCORCH_PICTURE_WIDTH = 336, SCORCH_PICTURE_HEIGHT = 240 };

/* A rectangle that a sprite colours, in the playfield's pixels. It may reach outside. */
typedef struct {
    int top, bottom, left, right;
    uint8_t colour;
} scorch_patch;

typedef struct {
    uint8_t font[1024];
    uint8_t ground[SCORCH_HEIGHT], sky[SCORCH_HEIGHT]; /* by row: a colour, and a luminance */
    uint8_t channels;                                  /* of a pixel: 1 or 3 */
    uint8_t pixels[256][3];                            /* by colour */
} scorch_style;

typedef struct {
    uint8_t border, paper, ink, bedrock;
} scorch_colours;

void scorch_paint(const scorch_screen *screen, const scorch_style *style, scorch_colours colours,
                  const scorch_patch *patches, int count, uint8_t *picture);

/* Averages a picture of one channel down to a size that is no larger. Each pixel counts once. */
void scorch_shrink(const uint8_t *picture, uint8_t *small, int width, int height);

#endif
