/* The MIRV's five warheads, which share one height and feel neither wind nor walls. */
#include "shell.h"
#include "soil.h"
#include "tank.h"
#include "text.h"
#include "weapons/weapons.h"

enum { WARHEADS = 5 };

typedef struct {
    uint32_t x, vx;
    bool down;
} Warhead;

/* Moves a warhead one step, and returns whether that was its last. Its dot has its number. */
static bool advance(Match *m, Warhead *warhead, int number) {
    clock_spend(m, COST_WARHEAD_STEP);
    warhead->x += stride(warhead->vx);
    shell_apply_wind(m); /* to the spent shell, from which a buried roller may take its way */
    Point at = point_at(whole_part(warhead->x), whole_part(m->shell.y));
    uint8_t row = (uint8_t)at.y;

    if (!column_on_screen(at.x)) {
        playfield_park_dot(m, number, SOIL);
        return at.y >= 0 && row >= SCORCH_HEIGHT;
    }
    if (at.y < 0 || (tank_at(m, at.x, row) == NO_TANK && row < m->ground[at.x])) {
        playfield_move_dot(m, number, at, SOIL);
        return false;
    }
    playfield_park_dot(m, number, SOIL);
    weapon_detonate(m, MISSILE, point_at(at.x, (uint8_t)(m->ground[at.x] - 1)));
    playfield_park_dot(m, number, SOIL);
    return true;
}

/* `MIRVdownLoop`. It leaves the shell's force doubled. */
void mirv_rain(Match *m) {
    static const int spread[WARHEADS] = {0, 100, -100, 200, -200};
    Warhead warheads[WARHEADS];
    for (int n = 0; n < WARHEADS; n++)
        warheads[n] = (Warhead){m->shell.x, m->shell.vx + (uint32_t)(spread[n] * 256), false};
    soil_clear_range(m);

    int last = 0;
    for (int flying = WARHEADS;;) {
        for (int n = 0; n < WARHEADS; n++) {
            if (!warheads[n].down && advance(m, &warheads[n], n)) {
                warheads[n].down = true;
                flying--;
                last = n;
            }
        }
        if (flying == 0)
            break;
        shell_step_vertically(m);
        shell_apply_gravity(m);
        shell_wait(m);
    }
    playfield_park_dot(m, last, SOIL);
    text_show_speech(m, mover(m), SKY);
    soil_settle(m);
    m->shell.hit = HIT_GROUND;
}
