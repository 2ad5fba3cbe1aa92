#include "classic/tank_picture.h"

#include "classic/tank.h"
#include "engine/heading.h"

/* `DrawBarrel`. It works in the shell's variables, which a MIRV in flight or a buried roller then
 * goes on with. */
void tank_paint_barrel(Game *g, const Tank *tank, Ink ink) {
    enum { HALF_PIXEL = 128, PIVOT_HEIGHT = 3 };
    Heading heading = heading_of(&g->field, tank->angle);
    g->field.shell.leftwards = heading.leftwards;
    g->field.shell.vy = (g->field.shell.vy & 0xffff0000) | heading.up;

    /* In 256ths, from the middle of the pivot's pixel. */
    int x = (tank->x + (heading.leftwards ? 4 : 3)) * 256 + HALF_PIXEL;
    int y = (tank->y - PIVOT_HEIGHT) * 256 + HALF_PIXEL;
    Point pixel = {0, 0};
    clock_spend(&g->field,
                COST_BARREL + tank->barrel_length * (COST_BARREL_PIXEL + COST_CLIP + COST_PIXEL));
    for (int left = tank->barrel_length; left > 0; left--) {
        x += heading.leftwards ? -heading.across : heading.across;
        y -= heading.up;
        pixel = point_at((int)((unsigned)x >> 8), (int)((unsigned)y >> 8));
        if (playfield_holds(pixel.x, pixel.y))
            playfield_paint(&g->field, playfield_offset(pixel.x, pixel.y), pixel_mask(pixel.x),
                            ink);
    }
    g->field.muzzle = pixel;
}

/* A run of pixels: its start, from the tank's corner, its direction and its length. */
typedef struct {
    int8_t x, y, dx, dy, length;
} Stroke;

/* `DrawTankShield`, `DrawTankShieldHorns`, `DrawTankShieldBoldLine` */
static const Stroke DOME[] = {
    {-3, 0, 0, -1, 7}, {-3, -7, 1, -1, 3}, {0, -10, 1, 0, 7}, {7, -10, 1, 1, 3}, {10, -7, 0, 1, 7}};
static const Stroke HORNS[] = {{9, -10, 1, -1, 2}, {-3, -11, 1, 1, 2}};
static const Stroke CREST[] = {{6, -11, -1, 0, 6}};

static void paint_strokes(Game *g, const Tank *tank, const Stroke *strokes, int count, Ink ink) {
    for (const Stroke *stroke = strokes; stroke < strokes + count; stroke++) {
        for (int i = 0; i < stroke->length; i++)
            playfield_plot(&g->field, tank->x + stroke->x + i * stroke->dx,
                           tank->y + stroke->y + i * stroke->dy, ink);
    }
}

static void paint_defence(Game *g, const Tank *tank, Ink ink) {
    if (tank->defence >= MAG_DEFLECTOR && tank->defence <= BOUNCY_CASTLE) {
        clock_spend(&g->field, COST_SHIELD);
        paint_strokes(g, tank, DOME, COUNT_OF(DOME), ink);
    }
    if (tank->defence == MAG_DEFLECTOR || tank->defence == BOUNCY_CASTLE)
        paint_strokes(g, tank, HORNS, COUNT_OF(HORNS), ink);
    if (tank->defence == HEAVY_SHIELD || tank->defence == FORCE_SHIELD)
        paint_strokes(g, tank, CREST, COUNT_OF(CREST), ink);
    if (tank->defence == WHITE_FLAG)
        playfield_stamp(&g->field, STENCIL_FLAG, tank->x, (uint8_t)(tank->y - 8), ink);
}

static void place_tint(Game *g, const Tank *tank) {
    enum { SPRITE_LEFT = 44, SPRITE_TOP = 42 };
    screen_put(&g->field, &g->field.screen.tint_x[seat_of(g, tank)], SPRITE_LEFT + tank->x / 2);
    clock_spend(&g->field, COST_TINT / 2);
    screen_put(&g->field, &g->field.screen.tint_y[seat_of(g, tank)], SPRITE_TOP + tank->y);
    clock_spend(&g->field, COST_TINT / 2);
}

/* `DrawTankNr` */
static void paint(Game *g, const Tank *tank, Ink ink) {
    static const uint8_t facing_left[] = {16, 18, 22, 20};
    clock_spend(&g->field, COST_TANK);
    playfield_stamp(&g->field, facing_left[tank->shape] + (tank->angle <= ANGLE_UP), tank->x,
                    tank->y, ink);
    if (ink == SOIL)
        place_tint(g, tank);
    paint_defence(g, tank, ink);
    tank_paint_barrel(g, tank, ink);
}

static void paint_if_standing(Game *g, const Tank *tank, Ink ink) {
    if (tank->standing)
        paint(g, tank, ink);
    else
        screen_put(&g->field, &g->field.screen.tint_x[seat_of(g, tank)], 0);
}

void tank_draw(Game *g, const Tank *tank) {
    paint_if_standing(g, tank, SOIL);
}

void tank_erase(Game *g, const Tank *tank) {
    paint_if_standing(g, tank, SKY);
}

/* `drawtanks` */
void tanks_draw(Game *g) {
    for (int seat = player_count(g) - 1; seat >= 0; seat--)
        tank_draw(g, &g->tanks[seat]);
}

/* `ClearTanks` */
void tanks_erase(Game *g) {
    screen_hide_sprites(&g->field);
    for (int seat = player_count(g) - 1; seat >= 0; seat--)
        tank_erase(g, &g->tanks[seat]);
}

void tank_shift(Game *g, Tank *tank, int dx, int dy) {
    tank_erase(g, tank);
    tank->x += dx;
    tank->y += dy;
    tank_draw(g, tank);
}

void tank_lose_defence(Game *g, Tank *tank) {
    tank_erase(g, tank);
    tank_set_defence(g, tank, NO_DEFENCE);
    tank_draw(g, tank);
}

/* `FlashTank`, which leaves even a dead tank drawn. With no timeline, all flashes but the first
 * only take time. */
void tank_flash(Game *g, const Tank *tank) {
    static const Ink inks[] = {SKY, SOIL};
    uint32_t times[COUNT_OF(inks)];
    for (int flash = 0; flash < 18; flash++) {
        for (int half = 0; half < COUNT_OF(inks); half++) {
            uint64_t start = g->field.cycles;
            if (flash == 0 || g->field.call.timeline)
                paint(g, tank, inks[half]);
            else
                clock_spend(&g->field, times[half]);
            times[half] = (uint32_t)(g->field.cycles - start);
            clock_wait_frames(&g->field, 2);
        }
    }
}

/* `DrawTankParachute` */
void tank_paint_parachute(Game *g, const Tank *tank, Ink ink) {
    if (tank->y >= 16)
        playfield_stamp(&g->field, STENCIL_PARACHUTE, tank->x, tank->y - 8, ink);
}
