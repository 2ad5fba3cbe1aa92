#include "engine/mirv.h"

#include "engine/blast.h"
#include "engine/cast.h"
#include "engine/playfield.h"
#include "engine/shell.h"
#include "engine/soil.h"

enum { WARHEADS = 5 };

typedef struct {
    uint32_t x, vx;
    bool down;
} Warhead;

/* Moves a warhead one step, and returns whether that was its last. Its dot has its number. */
static bool advance(Field *f, Warhead *warhead, int number, int last_row) {
    clock_spend(f, COST_WARHEAD_STEP);
    warhead->x += stride(warhead->vx);
    shell_apply_wind(f); /* to the spent shell, from which a buried roller may take its way */
    Point at = point_at(whole_part(warhead->x), whole_part(f->shell.y));
    uint8_t row = (uint8_t)at.y;

    if (!column_on_screen(at.x)) {
        playfield_park_dot(f, number, SOIL);
        return at.y >= 0 && row >= SCORCH_HEIGHT;
    }
    Point burst = point_at(at.x, (uint8_t)(f->ground[at.x] - 1));
    if (at.y < 0 || (!cast_of(f)->stop_warhead(f, last_row, at, &burst) && row < f->ground[at.x])) {
        playfield_move_dot(f, number, at, SOIL);
        return false;
    }
    playfield_park_dot(f, number, SOIL);
    missile_explode(f, burst, f->load.size);
    playfield_park_dot(f, number, SOIL);
    return true;
}

/* `MIRVdownLoop`. It leaves the shell's force doubled. */
void mirv_rain(Field *f) {
    static const int spread[WARHEADS] = {0, 100, -100, 200, -200};
    Warhead warheads[WARHEADS];
    for (int n = 0; n < WARHEADS; n++)
        warheads[n] = (Warhead){f->shell.x, f->shell.vx + (uint32_t)(spread[n] * 256), false};
    soil_clear_range(f);

    int last = 0, last_row = shell_position(f).y;
    for (int flying = WARHEADS;;) {
        for (int n = 0; n < WARHEADS; n++) {
            if (!warheads[n].down && advance(f, &warheads[n], n, last_row)) {
                warheads[n].down = true;
                flying--;
                last = n;
            }
        }
        if (flying == 0)
            break;
        last_row = shell_position(f).y;
        shell_step_vertically(f);
        shell_apply_gravity(f);
        shell_wait(f);
    }
    playfield_park_dot(f, last, SOIL);
    cast_of(f)->after_warheads(f);
    soil_settle(f);
    f->shell.hit = HIT_GROUND;
}
